#include "tests/support/open_editor.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QLabel>
#include <QTableWidget>

namespace creel::test {

class OutsideChangesTest : public QObject {
    Q_OBJECT

    static void replace_by_rename(const Sandbox& sandbox, const std::string& file, const std::string& text) {
        sandbox.write(file + "~", text);
        QVERIFY(move_file(sandbox.path_of(file + "~"), sandbox.path_of(file)));
    }

    static bool shows(const OpenEditor& editor, const char* notice) {
        return editor.window.findChild<QWidget*>(notice)->isVisible();
    }

private Q_SLOTS:
    void each_change_is_one_undo_step_however_it_was_written() {
        OpenEditor editor(pond());
        for (int round = 1; round <= 4; ++round) {
            const auto text = R"({"points": )" + std::to_string(round) + "}";
            round % 2 == 0 ? editor.sandbox.write("fish/pike.json", text)
                           : replace_by_rename(editor.sandbox, "fish/pike.json", text);
            QTRY_COMPARE(editor.written("fish/pike", {"points"}), Value(round));
            QCOMPARE(editor.undo_steps(), round);
            QVERIFY(!editor.window.isWindowModified());
        }
        editor.sandbox.write("baits/worm.json", R"({"type": "meat"})");
        editor.sandbox.write("fish/eel.json", "{}");
        QVERIFY(QFile::remove(editor.sandbox.path_of("fish/bass.json")));
        QTRY_VERIFY(!editor.document().content().find(key_of("fish/bass")));
        QCOMPARE(editor.undo_steps(), 5);
        editor.sandbox.write("baits/worm.json", R"({"type": "meat", "bites": 9})");
        QTRY_COMPARE(editor.written("baits/worm", {"bites"}), Value(9));

        press("ctrl+z ctrl+z");
        QVERIFY(editor.window.isWindowModified());
        press("ctrl+s");
        QCOMPARE(editor.saved("fish/bass"), json(pond().at("fish/bass.json")));
        QCOMPARE(editor.sandbox.files().size(), pond().size());
    }

    void a_half_written_file_is_a_problem_until_it_is_whole_and_then_merges() {
        OpenEditor editor(pond());
        OpenEditor::jump_to("pike");
        editor.retype("price", "6");
        QFile file(editor.sandbox.path_of("fish/pike.json"));
        QVERIFY(file.open(QFile::WriteOnly | QFile::Unbuffered));
        file.write(R"({"depth_ft": [60, 150], "poi)");
        QTRY_COMPARE(editor.problems(), QStringList{"bad-json"});
        QCOMPARE(editor.written("fish/pike", {"price"}), Value(6));
        file.write(R"(nts": 77})");
        QTRY_COMPARE(editor.written("fish/pike", {"points"}), Value(77));
        QCOMPARE(editor.undo_steps(), 2);
        QCOMPARE(editor.problems(), QStringList());
        press("ctrl+s");
        QCOMPARE(editor.saved("fish/pike"), json(R"({"points": 77, "price": 6, "depth_ft": [60, 150]})"));
    }

    void a_field_edited_on_both_sides_asks_and_can_wait() {
        OpenEditor editor(pond());
        OpenEditor::jump_to("pike");
        editor.retype("points", "6");
        editor.retype("price", "7");
        QVERIFY(in_dialog(
            [&editor] {
                editor.sandbox.write("fish/pike.json",
                                     R"({"tier": 2, "points": 66, "price": 77, "depth_ft": [60, 150]})");
            },
            [](QWidget&) { press("Escape"); }));
        QTRY_VERIFY(shows(editor, "disk_notice"));
        QCOMPARE(editor.written("fish/pike", {"tier"}), Value());

        QVERIFY(in_dialog([] { press("ctrl+s"); },
                          [](QWidget& dialog) {
                              const auto* table = find<QTableWidget>(dialog);
                              QCOMPARE(table->rowCount(), 2);
                              QCOMPARE(table->item(1, 2)->text() + ' ' + table->item(1, 3)->text(), "7 77");
                              press("Down Right space Return");
                          }));
        QTRY_COMPARE(editor.saved("fish/pike"),
                     json(R"({"tier": 2, "points": 6, "price": 77, "depth_ft": [60, 150]})"));
        QVERIFY(!shows(editor, "disk_notice"));
        press("ctrl+z");
        QCOMPARE(editor.written("fish/pike", {"price"}), Value(7));
    }

    void a_save_does_not_overwrite_an_unreadable_file_unasked() {
        OpenEditor editor(pond());
        OpenEditor::jump_to("bass");
        editor.retype("points", "6");
        editor.sandbox.write("fish/bass.json", "<<<<<<< HEAD\n");
        QVERIFY(in_dialog([] { press("ctrl+s"); }, [](QWidget&) { press("Return"); }));
        QCOMPARE(editor.sandbox.read("fish/bass.json"), "<<<<<<< HEAD\n");
        QVERIFY(in_dialog([] { press("ctrl+s"); }, [](QWidget&) { press("alt+t"); }));
        QVERIFY(editor.document().selected_record()->is_broken());
        press("ctrl+z");
        editor.sandbox.write("fish/bass.json", "<<<<<<< HEAD\n");
        press("ctrl+s");
        QCOMPARE(*editor.saved("fish/bass").find("points"), Value(6));

        editor.retype("points", "7");
        editor.sandbox.write("fish/bass.json", "{");
        QVERIFY(in_dialog([] { press("ctrl+s"); }, [](QWidget&) { press("alt+o"); }));
        QCOMPARE(*editor.saved("fish/bass").find("points"), Value(7));
        QTRY_COMPARE(editor.problems(), QStringList());
    }

    void a_project_that_goes_away_is_kept_and_can_be_saved_elsewhere() {
        OpenEditor editor(pond());
        QVERIFY(QDir().rename(editor.sandbox.project(), editor.sandbox.beside("away")));
        QTRY_VERIFY(shows(editor, "disk_notice"));
        OpenEditor::jump_to("bass");
        editor.retype("points", "6");
        QTRY_VERIFY(shows(editor, "autosave_notice"));
        QVERIFY(
            in_dialog([&editor] { click(find<QAbstractButton>(*find(editor.window, "autosave_notice"))); },
                      [&editor](QWidget&) { type(editor.sandbox.beside("rescued") + '\n'); }));
        QTRY_COMPARE(editor.document().path(), editor.sandbox.beside("rescued"));
        QCOMPARE(*json(read_text(editor.sandbox.beside("rescued/fish/bass.json"))).find("points"), Value(6));
        QVERIFY(QFile::exists(editor.sandbox.beside("rescued/fish/pike.json")) &&
                !QFile::exists(editor.sandbox.project()));
        QVERIFY(!shows(editor, "disk_notice") && !shows(editor, "autosave_notice"));
    }
};

CREEL_SUITE(OutsideChangesTest);

} // namespace creel::test

#include "outside_changes_test.moc"
