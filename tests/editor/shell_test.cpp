#include "editor/panels/preview_panel.h"
#include "runtime/player/player_window.h"
#include "tests/support/open_editor.h"
#include "tests/support/suite.h"

#include <QDialogButtonBox>
#include <QDockWidget>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QRadioButton>
#include <QSignalSpy>
#include <QUndoView>

namespace creel::test {

class ShellTest : public QObject {
    Q_OBJECT

    static QString text_of(const QWidget& dialog) {
        QStringList texts;
        for (const auto* label : dialog.findChildren<QLabel*>()) {
            texts.push_back(label->text());
        }
        return texts.join('\n');
    }

    static int water_pixels(const QWidget& preview) {
        return count_pixels(screenshot(preview), [](QColor colour) {
            return colour.hue() > 185 && colour.hue() < 205 && colour.saturation() > 150;
        });
    }

private Q_SLOTS:
    void a_new_project_is_made_filled_and_found_again_under_recent() {
        OpenEditor editor(Files{});
        QVERIFY(in_dialog([&editor] { click(find(editor.window, "folder-plus")); },
                          [&editor](QWidget& dialog) {
                              type("Koi Pond\t" + editor.sandbox.project());
                              find(dialog, "empty")->setFocus();
                              press("space");
                              QTRY_VERIFY(dialog.findChildren<QRadioButton*>().back()->isChecked());
                              press("Return");
                          }));
        QTRY_VERIFY(editor.window.preview().player() != nullptr);
        QVERIFY(in_dialog([&editor] { click(find(editor.window, "new_record")); },
                          [](QWidget&) { type("Red Koi\n"); }));
        QVERIFY(in_dialog([] { press("ctrl+w"); }, [](QWidget&) { press("Return"); }));
        QCOMPARE(editor.sandbox.files().size(), 2U);
        QCOMPARE(editor.sandbox.read("koi_pond/fish/red_koi.json"), "{}\n");
        auto project = editor.saved("koi_pond/project");
        QVERIFY(project["id"].text() != nullptr);
        project.erase("id");
        QCOMPARE(project, json(R"({"format": 1, "name": "Koi Pond"})"));
        const auto* recent = find<QListWidget>(editor.window);
        click(middle_of(*recent, recent->model()->index(0, 0)));
        QTRY_VERIFY(editor.document().content().find(key_of("fish/red_koi")));
        QVERIFY(find(editor.window, "project_tree"));
    }

    void rename_and_delete_follow_references_and_the_history_goes_back() {
        OpenEditor editor(pond());
        OpenEditor::jump_to("bass");
        QVERIFY(
            in_dialog([] { OpenEditor::jump_to("edit rename"); }, [](QWidget&) { type("<b>Sea Bass\n"); }));
        QCOMPARE(editor.written("spots/pond", {"fish"}), json(R"(["b_sea_bass", "pike"])"));
        QCOMPARE(find<QLabel>(editor.window, "record_title")->textFormat(), Qt::PlainText);
        QString warning;
        QVERIFY(in_dialog([] { OpenEditor::jump_to("edit delete"); },
                          [&warning](QWidget& dialog) {
                              warning = text_of(dialog);
                              press("Return");
                          }));
        QVERIFY2(warning.contains("Pond (Fish)") && warning.contains("&lt;b&gt;Sea Bass"),
                 qPrintable(warning));
        press("ctrl+s");
        QCOMPARE(*editor.saved("spots/pond").find("fish"), json(R"(["pike"])"));
        QCOMPARE(editor.sandbox.files().size(), 3U);

        editor.window.findChild<QDockWidget*>("history_dock")->raise();
        settle();
        const auto* history = find<QUndoView>(editor.window);
        click(middle_of(*history, history->model()->index(0, 0)));
        press("ctrl+s");
        QCOMPARE(editor.saved("fish/bass"), json(pond().at("fish/bass.json")));
        QCOMPARE(editor.saved("spots/pond"), json(pond().at("spots/pond.json")));
    }

    void a_broken_file_blocks_the_export_is_never_overwritten_and_loads_once_mended() {
        OpenEditor editor(pond({{"fish/pike.json", "{\n\"points\": 20,\n<<<<<<< HEAD\n"}}));
        QCOMPARE(editor.problems(), QStringList{"bad-json"});
        OpenEditor::jump_to("bass");
        editor.retype("points", "6");
        press("ctrl+s");
        QCOMPARE(*editor.saved("fish/bass").find("points"), Value(6));
        QVERIFY(editor.sandbox.read("fish/pike.json").ends_with("HEAD\n"));
        QString verdict;
        QVERIFY(in_dialog([] { press("ctrl+e"); },
                          [&verdict](QWidget& dialog) {
                              verdict = text_of(dialog);
                              QVERIFY(!find<QDialogButtonBox>(dialog)->buttons().front()->isEnabled());
                              press("Escape");
                          }));
        QVERIFY2(verdict.contains("fish/pike.json:3"), qPrintable(verdict));
        QCOMPARE(editor.sandbox.files().size(), 4U);

        editor.sandbox.write("fish/pike.json", "{}");
        QTRY_COMPARE(editor.problems(), QStringList());
    }

    void it_fits_the_screen_in_both_themes() {
        const OpenEditor editor;
        QVERIFY(editor.window.minimumSizeHint().width() <= 1366 &&
                editor.window.minimumSizeHint().height() <= 700);
        const auto light_pixels = [&editor] {
            return count_pixels(screenshot(*find(editor.window, "project_tree")),
                                [](QColor colour) { return colour.lightness() > 230; });
        };
        OpenEditor::jump_to("light theme");
        QTRY_VERIFY(light_pixels() > 80'000);
        OpenEditor::jump_to("dark theme");
        QTRY_VERIFY(light_pixels() < 5000);
    }

    void the_player_draws_on_when_its_dock_floats_and_the_layout_is_remembered() {
        OpenEditor editor(pond());
        auto* dock = editor.window.findChild<QDockWidget*>("player_dock");
        click(find(*dock, "qt_dockwidget_floatbutton"));
        QTRY_VERIFY(dock->isFloating());
        // Until it is moved, Qt may have a wrong idea of where the window manager put it.
        QVERIFY(QTest::qWaitForWindowExposed(dock));
        xdotool({"windowmove", "--sync", QString::number(dock->winId()), "300", "150"});
        QTRY_COMPARE(dock->pos(), QPoint(300, 150));
        QTRY_VERIFY(water_pixels(editor.window.preview()) > 5000);
        click(middle_of(*editor.window.preview().player(), "cast"));
        QTRY_VERIFY(editor.window.game().run()->cast().dive.depth > 0);
        press("Right");
        QCOMPARE(editor.window.game().run()->recording().inputs.size(), 2U);
        QVERIFY(editor.window.close());

        MainWindow reopened;
        reopened.files().open(editor.sandbox.project());
        QVERIFY(reopened.findChild<QDockWidget*>("player_dock")->isFloating());
    }
};

CREEL_SUITE(ShellTest);

} // namespace creel::test

#include "shell_test.moc"
