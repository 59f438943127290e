#include "runtime/language/language.h"
#include "tests/support/open_editor.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QClipboard>
#include <QDirIterator>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QProcess>
#include <QTableView>

namespace creel::test {

class LanguagesTest : public QObject {
    Q_OBJECT

    static QString summary_of(const OpenEditor& editor) {
        return find<QLabel>(*find(editor.window, "languages_page"), "summary")->text();
    }

    static std::string settings_in(const QString& folder) {
        QDirIterator files(folder, {"*.conf"}, QDir::Files, QDirIterator::Subdirectories);
        return files.hasNext() ? read_text(files.next()) : std::string();
    }

private Q_SLOTS:
    void a_locale_is_added_typed_into_and_shown_in_the_player() {
        OpenEditor editor(pond());
        press("ctrl+0 space");
        type("French\n");
        QTRY_VERIFY(editor.document().content().find(key_of("locales/fr")));
        const auto* table = find<QTableView>(*find(editor.window, "languages_page"));
        const auto texts = table->model()->rowCount();
        QVERIFY(summary_of(editor).startsWith(QStringLiteral("Missing: %1 of %1.").arg(texts)));
        click(find<QLineEdit>(*find(editor.window, "languages_page")));
        type("fish/");
        QCOMPARE(table->model()->rowCount(), 2);
        click(middle_of(*table, table->model()->index(0, 1)));
        type("Perche\nBrochet\n");
        press("ctrl+s");
        QCOMPARE(*editor.saved("locales/fr").find("name"), Value("Français"));
        QCOMPARE(*editor.saved("locales/fr").find("texts"),
                 json(R"({"fish/bass.name": "Perche", "fish/pike.name": "Brochet"})"));
        QVERIFY(summary_of(editor).startsWith(QStringLiteral("Missing: %1 of").arg(texts - 2)));
        QCOMPARE(editor.window.game().content().find(key_of("fish/pike"))->name(), "Brochet");
        OpenEditor::jump_to("pike");
        QCOMPARE(editor.window.game().content().find(key_of("fish/pike"))->name(), "Pike");
    }

    void rows_go_to_a_translator_and_come_back_by_their_keys() {
        OpenEditor editor(pond({{"locales/fr.json", "{}"}}));
        press("ctrl+0 ctrl+a ctrl+c");
        QVERIFY(QApplication::clipboard()->text().contains("fish/pike.name\tPike\t\n"));
        QApplication::clipboard()->setText("fish/pike.name\tPike\tBrochet\nfish/bass.name\tBass\tPerche\n");
        press("ctrl+v");
        QCOMPARE(editor.written("locales/fr", {"texts"}),
                 json(R"({"fish/bass.name": "Perche", "fish/pike.name": "Brochet"})"));
        QApplication::clipboard()->setText("fish/pike.name\tPike\tBec\nfish/eel.name\tEel\tAnguille\n");
        QVERIFY(in_dialog([] { press("ctrl+v"); }, [](QWidget&) { press("Return"); }));
        QCOMPARE(editor.undo_steps(), 1);
    }

    void the_editor_keeps_the_chosen_language_and_starts_in_it() {
        const auto restore = qScopeGuard([] {
            save_language({});
            speak({});
        });
        {
            const OpenEditor editor(pond());
            QString question;
            QVERIFY(in_dialog([] { press("alt+v a Down Down Return"); },
                              [&question](QWidget& box) {
                                  question = dynamic_cast<QMessageBox&>(box).text();
                                  press("Escape");
                              }));
            QVERIFY2(question.contains("Sprache"), qPrintable(question));
        }
        QCOMPARE(saved_language(), "de");
        prepare_application();
        const OpenEditor editor(pond());
        QCOMPARE(editor.window.menuBar()->actions().at(0)->text(), "&Datei");
    }

    void each_translation_says_that_a_machine_made_it() {
        QStringList names;
        for (const auto& language : interface_languages()) {
            names << QString::fromStdString(language.code + ' ' + language.name);
        }
        QCOMPARE(names, (QStringList{"en English", "de Deutsch (maschinell übersetzt)",
                                     "es Español (traducción automática)", "ja 日本語（機械翻訳）"}));
    }

    void the_player_changes_language_at_once_and_remembers_it() {
        const Sandbox sandbox(pond({{"locales/de.json", R"({"texts": {"project.name": "Teich"}})"},
                                    {"locales/fr.json", R"({"texts": {"project.name": "Etang"}})"}}));
        const auto pack = sandbox.beside("game.creelpack");
        QCOMPARE(run_creel({"export", sandbox.project(), "-o", pack}).status, 0);
        const auto play = [&](const QStringList& flags, const std::function<void(qint64)>& check) {
            QProcess player;
            player.start("env", QStringList{"XDG_CONFIG_HOME=" + sandbox.beside("config"),
                                            program_path("creel-player"), pack} +
                                    flags);
            check(player.processId());
            player.terminate();
            player.waitForFinished();
            QVERIFY(!player.readAllStandardError().contains("qml"));
        };
        play({}, [&sandbox](qint64 player) {
            const RealInput keyboard;
            activate_window(player, "Pond");
            press("g");
            activate_window(player, "Teich");
            QTRY_VERIFY(settings_in(sandbox.beside("config")).find("language=de") != std::string::npos);
        });
        play({"--language", "fr-CA"}, [](qint64 player) { activate_window(player, "Etang"); });
        play({}, [](qint64 player) { activate_window(player, "Teich"); });
    }
};

CREEL_SUITE(LanguagesTest);

} // namespace creel::test

#include "languages_test.moc"
