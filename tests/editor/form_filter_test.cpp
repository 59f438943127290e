#include "editor/inspector/field_row.h"
#include "tests/support/open_editor.h"
#include "tests/support/suite.h"
#include "tests/support/valley.h"

#include <QDockWidget>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>

namespace creel::test {

class FormFilterTest : public QObject {
    Q_OBJECT

    static QStringList shown_fields(const OpenEditor& editor, const QString& prefix = {}) {
        QStringList fields;
        for (const auto* row : find(editor.window, "inspector")->findChildren<FieldRow*>()) {
            if (row->isVisible() && row->objectName().startsWith(prefix)) {
                fields << row->objectName();
            }
        }
        return fields;
    }

private Q_SLOTS:
    void fields_that_its_spots_never_use_are_folded_until_they_are_asked_for() {
        OpenEditor editor(valley());
        OpenEditor::jump_to("fish/dace");
        QVERIFY(shown_fields(editor).contains("rarity") &&
                shown_fields(editor).filter(QRegularExpression("^(depth_ft|tile|duel)")).isEmpty());
        editor.document().apply({key_of("spots/brook"), {"landing"}, "duel"});
        QVERIFY(!shown_fields(editor, "duel.").isEmpty());
        editor.document().apply({key_of("fish/dace"), {"depth_ft"}, "deep"});
        QTRY_VERIFY(shown_fields(editor).contains("depth_ft"));
        QVERIFY(shown_fields(editor, "tile.").isEmpty());
        click(editor.row("unused_fields"));
        QVERIFY(!shown_fields(editor, "tile.").isEmpty());
    }

    void effects_are_added_as_they_are_needed() {
        OpenEditor editor(valley());
        OpenEditor::jump_to("gear/cane");
        QCOMPARE(shown_fields(editor, "effects."), QStringList{"effects.yanks"});
        click(editor.row("add_field"));
        OpenEditor::pick("line");
        QTRY_COMPARE(shown_fields(editor, "effects.").size(), 2);
        type("4\n");
        QCOMPARE(editor.written("gear/cane", {"effects", "line"}), Value(4));
        click(editor.row("add_field"));
        OpenEditor::pick("advantage");
        QTRY_COMPARE(editor.written("gear/cane", {"effects", "advantage"}), Value(true));
    }

    void the_search_finds_a_field_wherever_it_is_folded() {
        OpenEditor editor(valley());
        OpenEditor::jump_to("spots/brook");
        press("alt+2 ctrl+f");
        type("yank cool");
        QCOMPARE(shown_fields(editor), QStringList{"rules.tile.yank_cooldown"});
        type("\n5\n");
        QCOMPARE(editor.written("spots/brook", {"rules", "tile", "yank_cooldown"}), Value(5));
        find<QLineEdit>(editor.window, "field_search")->clear();
        QVERIFY(shown_fields(editor).contains("name") && shown_fields(editor, "rules").isEmpty());
    }

    void no_row_moves_while_a_value_is_typed() {
        OpenEditor editor(valley());
        OpenEditor::jump_to("fish/dace");
        editor.problems();
        editor.retype("points", "1");
        const auto* below = find(*find(editor.window, "inspector"), "price");
        const auto place = below->mapToGlobal(QPoint());
        type("..");
        QVERIFY(editor.problems().contains("bad-value"));
        QVERIFY(!find<QLabel>(editor.window, "floating_problem")->text().isEmpty());
        QCOMPARE(below->mapToGlobal(QPoint()), place);
        press("Return");
        QVERIFY(!find<QLabel>(*editor.row("points"), "problem")->text().isEmpty());
    }

    void each_layout_gives_its_room_to_its_work() {
        const OpenEditor editor(valley());
        const auto* player = find<QDockWidget>(editor.window, "player_dock");
        const auto designing = player->size();
        QVERIFY(find<QDockWidget>(editor.window, "inspector_dock")->height() > designing.height());
        press("ctrl+shift+t");
        QTRY_VERIFY(player->width() > designing.width() && player->height() > 2 * designing.height());
        QVERIFY(!find(editor.window, "timeline")->visibleRegion().isEmpty());
        press("ctrl+shift+d");
        QTRY_COMPARE(player->width(), designing.width());
    }

    /// 1366 × 768 at 150%, less a title bar.
    void the_window_fits_a_small_screen_on_every_page() {
        OpenEditor editor;
        const QSize room(910, 480);
        editor.window.showNormal();
        settle();
        editor.window.resize(room);
        QTRY_VERIFY(editor.window.height() < 620);
        press("ctrl+shift+d");
        for (int page = 0; page < 10; ++page) {
            press(QStringLiteral("ctrl+%1").arg(page));
            QCOMPARE(editor.window.minimumSizeHint().boundedTo(room), editor.window.minimumSizeHint());
            QVERIFY(find(editor.window, "project_tree")->width() >= 150);
        }
    }
};

CREEL_SUITE(FormFilterTest);

} // namespace creel::test

#include "form_filter_test.moc"
