#include "editor/pages/diagram/diagram_view.h"
#include "editor/window/help/topics.h"
#include "editor/window/page_tabs.h"
#include "tests/support/open_editor.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QHeaderView>
#include <QTableView>
#include <QToolButton>
#include <QTreeView>

namespace creel::test {

class KeyboardTest : public QObject {
    Q_OBJECT

    static bool is_in_sight(const QWidget& widget) {
        auto seen = widget.rect();
        for (const auto* inner = &widget; !inner->isWindow(); inner = inner->parentWidget()) {
            seen = seen.translated(inner->pos()) & inner->parentWidget()->rect();
        }
        return !seen.isEmpty();
    }

    /// What Tab visits, from the focus until it is back there. Straight to each widget, since there are
    /// thousands of stops.
    static QWidgetList tab_round() {
        QWidgetList visited;
        for (auto* focus = QApplication::focusWidget(); focus != nullptr && !visited.contains(focus);
             focus = QApplication::focusWidget()) {
            visited << focus;
            QTest::keyClick(focus, Qt::Key_Tab);
            if (!is_in_sight(*QApplication::focusWidget())) {
                qWarning() << "Tab went out of sight, to" << QApplication::focusWidget();
            }
        }
        return visited;
    }

    static void verify_tab_reaches_all_of(const QWidget& area) {
        const auto visited = tab_round();
        QVERIFY2(QApplication::focusWidget() == visited.value(0),
                 qPrintable("a trap in " + area.objectName()));
        for (auto* widget : area.findChildren<QWidget*>()) {
            const bool is_stop = widget->isVisible() && widget->isEnabled() &&
                                 widget->focusProxy() == nullptr &&
                                 (widget->focusPolicy() & Qt::TabFocus) != 0;
            QVERIFY2(!is_stop || visited.contains(widget),
                     qPrintable(area.objectName() + ' ' + widget->metaObject()->className()));
        }
    }

    static bool has_ring(const QWidget& widget) {
        const auto edge = screenshot(QRect(widget.mapToGlobal(QPoint(0, -2)), QSize(widget.width(), 2)));
        return count_pixels(edge, [](QColor colour) {
                   return colour == QApplication::palette().link().color();
               }) > widget.width();
    }

private Q_SLOTS:
    void tab_goes_through_every_page_and_dock_and_stays_in_sight() {
        QTest::failOnWarning(QRegularExpression(".*"));
        OpenEditor editor;
        auto* pages = find<PageTabs>(editor.window);
        for (int page = 0; page < pages->count(); ++page) {
            pages->setCurrentIndex(page);
            pages->focus_page();
            settle();
            verify_tab_reaches_all_of(pages->current_page());
        }
        press("ctrl+1");
        for (int key = 1;
             const auto* name : {"project_dock", "inspector_dock", "problems_dock", "timeline_dock",
                                 "playtests_dock", "live_dock", "history_dock", "player_dock"}) {
            press(QStringLiteral("alt+%1").arg(key++));
            const auto& dock = *find(editor.window, name);
            QVERIFY2(dock.isAncestorOf(QApplication::focusWidget()), name);
            verify_tab_reaches_all_of(dock);
        }
    }

    void every_dialog_has_help_and_is_tabbed_through_and_left() {
        QTest::failOnWarning(QRegularExpression(".*"));
        OpenEditor editor;
        const auto table = editor.sandbox.beside("fish.csv");
        write_text(table, "id,points,weight\nbass,7,2\n");
        const auto map = editor.sandbox.beside("weir.tmx");
        QCOMPARE(run_creel({"export-map", editor.sandbox.project(), "willow_weir", "-o", map}).status, 0);
        const auto look_through = [](QWidget& dialog) {
            QVERIFY2(topics_by_name().contains(dialog.objectName()), qPrintable(dialog.windowTitle()));
            verify_tab_reaches_all_of(dialog);
            press("Escape");
        };
        press("F5");
        for (const auto* keys :
             {"F11", "F12", "ctrl+F5", "ctrl+n", "ctrl+e", "ctrl+shift+e", "alt+1 F2", "alt+p w"}) {
            QVERIFY2(in_dialog([keys] { press(keys); }, look_through), keys);
        }
        for (const auto& file : {table, map}) {
            QVERIFY(in_dialog([&] { drop_file(file, editor.window); }, look_through));
        }
    }

    void tab_goes_down_a_form_and_back() {
        OpenEditor editor;
        OpenEditor::jump_to("gear/cane_rod");
        press("alt+2");
        const auto* form = find(editor.window, "inspector");
        int row_top = 0;
        for (const auto* widget : tab_round()) {
            if (!form->isAncestorOf(widget)) {
                break;
            }
            const auto top = widget->mapTo(form, QPoint()).y();
            QVERIFY2(top + widget->height() > std::exchange(row_top, top),
                     qPrintable(widget->accessibleName()));
        }
        press("Tab shift+Tab");
        QCOMPARE(QApplication::focusWidget()->accessibleName(), "Name");
    }

    void a_ring_shows_the_focus_until_a_click() {
        const OpenEditor editor;
        press("ctrl+2");
        const auto& canvas = *find(editor.window, "map_canvas");
        QTRY_VERIFY(has_ring(canvas));
        press("Tab");
        QTRY_VERIFY(!has_ring(canvas) && has_ring(*QApplication::focusWidget()));
        click(find(editor.window, "palette"));
        QTRY_VERIFY(!has_ring(*QApplication::focusWidget()));
    }

    void an_empty_page_gives_the_focus_to_its_start() {
        OpenEditor editor(pond());
        press("ctrl+2 space");
        QVERIFY(editor.written("spots/pond", {"map"}) != Value());
    }

    void a_table_is_sorted_and_typed_across_by_keys() {
        OpenEditor editor(pond());
        press("ctrl+7 Right");
        const auto* table = find<QTableView>(*find(editor.window, "table_page"));
        QVERIFY(in_menu([] { press("alt+Down"); }, "d"));
        QCOMPARE(table->horizontalHeader()->sortIndicatorSection(), 1);
        QCOMPARE(table->horizontalHeader()->sortIndicatorOrder(), Qt::DescendingOrder);
        press("Left Right");
        type("3\t9\n");
        const auto edited = editor.document().content().find(key_of("fish/bass"))->as<Fish>().tier == 3
                                ? "fish/bass"
                                : "fish/pike";
        QCOMPARE(editor.written(edited, {"weight_lb"}), Value(9));
    }

    void charts_are_read_and_zoomed_by_keys() {
        OpenEditor editor;
        press("ctrl+1");
        const auto& chart = *QApplication::focusWidget();
        const auto plain = screenshot(chart);
        press("Next");
        QTRY_VERIFY(screenshot(chart) != plain);

        press("ctrl+6");
        const auto* world = find<DiagramView>(editor.window);
        const auto fitted = world->transform().m11();
        press("plus");
        QVERIFY(world->transform().m11() > fitted);
        press("0");
        QCOMPARE(world->transform().m11(), fitted);
    }

    void enter_opens_a_target() {
        OpenEditor editor;
        press("ctrl+8");
        auto* targets = find<QTreeView>(editor.window, "targets");
        QTRY_VERIFY_WITH_TIMEOUT(targets->model()->rowCount() > 0, 30'000);
        targets->setFocus();
        press("Home Return");
        QCOMPARE(editor.document().selection().field, (Path{"targets", 0U, "min"}));
    }

    void the_buttons_of_a_list_in_the_settings_have_room_for_their_words() {
        OpenEditor editor;
        press("ctrl+9");
        editor.document().go_to(key_of("project"), {"start", "gear"});
        const auto* add = find<QToolButton>(*find(editor.window, "settings_page"), "add_reference");
        QVERIFY(add->width() >= add->sizeHint().width());
    }
};

CREEL_SUITE(KeyboardTest);

} // namespace creel::test

#include "keyboard_test.moc"
