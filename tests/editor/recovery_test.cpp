#include "content/store/autosave.h"
#include "tests/support/open_editor.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QDirIterator>
#include <QLabel>
#include <QMessageBox>
#include <QProcess>

namespace creel::test {

class RecoveryTest : public QObject {
    Q_OBJECT

    static std::string autosaved(const QString& project) {
        std::string texts;
        for (QDirIterator files(project + "/.creel/autosave", {"edits.json"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            texts += read_text(files.next());
        }
        return texts;
    }

    static void abandon_an_edit(const Sandbox& sandbox) {
        QVERIFY(Autosave(sandbox.project())
                    .write(content_of(pond()).edit_towards(
                        content_of(with_field(pond(), "fish/pike", {"points"}, "6")))));
    }

    static bool reopen_and_press(OpenEditor& editor, const QString& keys) {
        return in_dialog([&editor] { editor.window.files().open(editor.sandbox.project()); },
                         [&keys](QWidget&) { press(keys); });
    }

private Q_SLOTS:
    void a_killed_editor_s_edits_come_back_as_one_step() {
        const Sandbox sandbox(pond());
        QProcess killed;
        killed.start(program_path("creel-editor"), {sandbox.project()});
        const auto by_palette = [&killed](const QString& command, const QString& answer) {
            const RealInput keyboard;
            activate_window(killed.processId(), "Pond");
            press("ctrl+k");
            type("edit " + command + '\n');
            activate_window(killed.processId(), '^' + command);
            type(answer + '\n');
        };
        by_palette("new fish", "Red Koi");
        QTRY_VERIFY(autosaved(sandbox.project()).find("red_koi") != std::string::npos);
        by_palette("rename", "Blue Koi");
        QTRY_VERIFY(autosaved(sandbox.project()).find("blue_koi") != std::string::npos);
        QVERIFY(Autosave::abandoned(sandbox.project()).empty());
        killed.kill();
        QVERIFY(killed.waitForFinished());
        QCOMPARE(sandbox.files(), pond());

        OpenEditor editor(Files{});
        QVERIFY(in_dialog([&] { editor.window.files().open(sandbox.project()); },
                          [](QWidget& dialog) {
                              QVERIFY(find<QLabel>(dialog, "qt_msgbox_label")->text().contains("Blue Koi"));
                              press("Return");
                          }));
        QTRY_COMPARE(editor.undo_steps(), 1);
        QVERIFY(editor.window.isWindowModified() && Autosave::abandoned(sandbox.project()).empty());
        QVERIFY(!autosaved(sandbox.project()).empty());
        press("ctrl+s");
        QVERIFY(sandbox.files().contains("fish/blue_koi.json"));
        QTRY_VERIFY(autosaved(sandbox.project()).empty());
    }

    void they_wait_until_they_are_recovered_or_discarded() {
        OpenEditor editor(pond());
        abandon_an_edit(editor.sandbox);
        QVERIFY(reopen_and_press(editor, "Escape"));
        QTRY_COMPARE(Autosave::abandoned(editor.sandbox.project()).size(), 1U);
        QVERIFY(reopen_and_press(editor, "alt+d"));
        QTRY_VERIFY(autosaved(editor.sandbox.project()).empty());
        QCOMPARE(editor.written("fish/pike", {"points"}), Value(20));
    }

    void they_merge_with_what_changed_on_disk_since() {
        OpenEditor editor(with_field(pond(), "fish/pike", {"price"}, "9"));
        abandon_an_edit(editor.sandbox);
        QVERIFY(reopen_and_press(editor, "Return"));
        QTRY_COMPARE(editor.written("fish/pike", {"points"}), Value(6));
        QCOMPARE(editor.written("fish/pike", {"price"}), Value(9));
    }

    void edits_that_were_discarded_on_quitting_are_not_offered() {
        OpenEditor editor(pond());
        OpenEditor::jump_to("pike");
        editor.retype("points", "6");
        QTRY_VERIFY(!autosaved(editor.sandbox.project()).empty());
        QVERIFY(in_dialog(
            [] { press("ctrl+q"); },
            [](QWidget& dialog) { click(dynamic_cast<QMessageBox&>(dialog).button(QMessageBox::Discard)); }));
        QTRY_VERIFY(!editor.window.isVisible());
        QVERIFY(autosaved(editor.sandbox.project()).empty());
    }
};

CREEL_SUITE(RecoveryTest);

} // namespace creel::test

#include "recovery_test.moc"
