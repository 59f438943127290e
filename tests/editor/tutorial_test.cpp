#include "editor/inspector/field_row.h"
#include "editor/panels/preview_panel.h"
#include "editor/window/page_tabs.h"
#include "runtime/language/text.h"
#include "runtime/player/player_window.h"
#include "tests/runtime/leaderboard/support/browser.h"
#include "tests/support/open_editor.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QProcess>
#include <QPushButton>
#include <QTabBar>
#include <QTreeWidget>

namespace creel::test {

/// Follows the tutorials in `docs/`, and finds each control by the words that they have for it.
/// For `scripts/screenshots`, it leaves the manual's pictures in the folder `CREEL_SCREENSHOTS`.
class TutorialTest : public QObject {
    Q_OBJECT

    /// The words, which a tutorial must have.
    static QString told(const QString& words) {
        static const auto tutorials = [] {
            QString all;
            for (const auto* name : {"", "-puzzle", "-tuning", "-sharing"}) {
                all += to_qt(read_text(QStringLiteral(CREEL_SOURCE_DIR "/docs/tutorial%1.md").arg(name)));
            }
            return all.simplified();
        }();
        if (!tutorials.contains(words)) {
            throw std::runtime_error("no tutorial says " + words.toStdString());
        }
        return words;
    }

    static void picture(OpenEditor& editor, const QString& name, const QWidget& widget) {
        if (const auto folder = qEnvironmentVariable("CREEL_SCREENSHOTS"); !folder.isEmpty()) {
            move_to({0, 0});
            wait_for_frame(*editor.window.preview().player());
            QVERIFY(screenshot(widget).save(folder + '/' + name + ".png"));
        }
    }

    static void click_on(const QWidget& within, const QString& words) {
        for (auto* button : within.findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->text().remove('&') == told(words)) {
                click(button->mapToGlobal(QPoint(12, button->height() / 2)));
                return;
            }
        }
        throw std::runtime_error("no button " + words.toStdString());
    }

    static void open_tab(const QTabBar& tabs, const QString& title) {
        for (int tab = 0; tab < tabs.count(); ++tab) {
            if (tabs.tabText(tab) == told(title)) {
                click(tabs.mapToGlobal(tabs.tabRect(tab).center()));
            }
        }
    }

    static QWidget& open_page(const OpenEditor& editor, const QString& title) {
        const auto* pages = find<PageTabs>(editor.window);
        open_tab(*pages->tabBar(), title);
        return pages->current_page();
    }

    /// The inspector's row with this label, scrolled into view.
    static QWidget& row(OpenEditor& editor, const QString& label) {
        // A finding that comes in moves the rows.
        editor.problems();
        for (const auto* row : find(editor.window, "inspector")->findChildren<FieldRow*>()) {
            if (row->isVisible() && translated(row->field().label) == told(label)) {
                return *editor.row(row->objectName());
            }
        }
        throw std::runtime_error("no field " + label.toStdString());
    }

    static void set(OpenEditor& editor, const QString& label, const QString& text) {
        editor.retype(row(editor, label).objectName(), told('`' + text + '`').remove('`'));
    }

    static void make(const QWidget& page, const QString& button, const QString& name) {
        QVERIFY(in_dialog([&] { click_on(page, button); }, [&](QWidget&) { type(told(name) + '\n'); }));
    }

    static void expect_banner(OpenEditor& editor, const QString& words) {
        const auto banner = [&editor] {
            const auto verdict = editor.verdict();
            return find<QLabel>(editor.window, "verdict_title")->text() + ' ' + verdict;
        };
        QTRY_VERIFY2(banner().contains(told(words)), qPrintable(banner()));
    }

    static void make_a_project(OpenEditor& editor) {
        QVERIFY(in_dialog([] { press("ctrl+n"); },
                          [&editor](QWidget& dialog) {
                              type(told("Pike Hunt") + '\t' + editor.sandbox.project());
                              click_on(dialog, "Empty: No records at all");
                              click_on(dialog, "Create");
                          }));
        QTRY_VERIFY_WITH_TIMEOUT(editor.window.preview().player() != nullptr, 30'000);
        QCOMPARE(editor.document().content().all_records().size(), 1U);
    }

    static void add_a_fish(OpenEditor& editor) {
        make(editor.window, "New Fish…", "Perch");
        set(editor, "Weight", "2");
        set(editor, "Points", "10");
        QCOMPARE(editor.written("fish/perch", {"points"}), Value(10));
    }

    static void paint_a_pond(OpenEditor& editor) {
        const auto& page = open_page(editor, "Spot map");
        make(page, "New Spot…", "Mill Pond");
        editor.problems();
        const auto* problems = find<QAbstractItemView>(editor.window, "problems");
        const auto found = problems->model()->match(problems->model()->index(0, 0), Qt::DisplayRole,
                                                    told("Nothing lives at Mill Pond"));
        QCOMPARE(found.size(), 1);
        click(middle_of(*problems, found.front()));
        click_on(row(editor, "Fish"), "Add…");
        OpenEditor::pick(told("Perch"));
        editor.choose_tile(told("Rock"));
        drag(editor.on_map({8, 1}), editor.on_map({8, 3}));
        release();
        QCOMPARE(editor.written("spots/mill_pond", {"map", "rows", 2U}), Value("oooooooor"));
        QCOMPARE(editor.problems(), QStringList());
        picture(editor, "pond", page);
    }

    static void make_a_boss(OpenEditor& editor) {
        const auto& page = open_page(editor, "Boss");
        make(page, "New Boss…", "Old Pike");
        expect_banner(editor, "Old Pike can be won without thought");
        click(find(page, "stamina_bar"));
        click(find<QPushButton>(row(editor, "Seeks")));
        OpenEditor::pick(told("Weeds"));
        set(editor, "Wander", "0");
        expect_banner(editor, "Impossible with this loadout");
    }

    static void give_the_angler_a_trick(OpenEditor& editor) {
        const auto& page = *find(editor.window, "boss_page");
        const auto* loadout = find(page, "loadout");
        QVERIFY(in_dialog([loadout] { QVERIFY(in_menu([loadout] { click(loadout); }, "Up Return")); },
                          [](QWidget&) { type(told("Cane Rod") + '\n'); }));
        QVERIFY(editor.row("add_field"));
        click_on(editor.window, "Add an effect…");
        OpenEditor::pick(told("Yanks"));
        click_on(row(editor, "Yanks"), "Toward angler");
        expect_banner(editor, "Old Pike can be won without thought");
        const auto* tactics = find<QTreeWidget>(page, "tactics");
        const auto yank =
            tactics->visualItemRect(tactics->findItems(told("A yank"), Qt::MatchExactly).value(0));
        click(tactics->viewport()->mapToGlobal(QPoint(yank.left() + 10, yank.center().y())));
        QCOMPARE(editor.problems(), QStringList{"boss-mindless"});
        const auto* problems = find<QAbstractItemView>(editor.window, "problems");
        click(middle_of(*problems, problems->model()->index(0, 0)));
        set(editor, "Win limit for mindless play", "1");
        expect_banner(editor, "Old Pike is proved");
        click(middle_of(*tactics, tactics->model()->index(0, 0)));
        picture(editor, "proved", page);
    }

    static void fight_it(OpenEditor& editor) {
        const auto& game = editor.window.game();
        const auto awaits = [&game] { return awaits_turn(game.run()->plan(), game.run()->cast()); };
        click_on(editor.window, "Turn-based");
        press(told("F5"));
        QTRY_VERIFY_WITH_TIMEOUT(awaits(), 15'000);
        for (int beat = 0; awaits(); ++beat) {
            press(beat % 3 == 0 ? "1" : "space");
        }
        QTRY_COMPARE(game.stage(), Stage::result);
        QCOMPARE(game.run()->cast().landed.size(), 1U);
    }

    static void export_the_game(OpenEditor& editor) {
        press("ctrl+s");
        QVERIFY(
            in_dialog([] { press("ctrl+shift+e"); }, [](QWidget& dialog) { click_on(dialog, "Export"); }));
        const auto project = editor.sandbox.path_of("pike_hunt");
        const auto pack = project + "/game/" + told("game.creelpack");
        QCOMPARE(run_creel({"check", project, "--strict"}).status, 0);
        QCOMPARE(run_creel({"solve", pack, "old_pike", "--json"}).number_at({"win_probability"}), 1);
        QCOMPARE(run_creel({"solve", pack, "old_pike", "--without", "yank", "--json"})
                     .number_at({"win_probability"}),
                 0);
    }

    static void make_it_a_puzzle(OpenEditor& editor) {
        OpenEditor::jump_to("bosses/old_pike");
        set(editor, "Win limit for mindless play", "0.25");
        expect_banner(editor, "Old Pike can be won without thought");
        OpenEditor::jump_to(told("Cane Rod"));
        click_on(row(editor, "Yanks"), "Away from angler");
        const auto& page = open_page(editor, "Boss");
        click(find(page, "stamina_bar"));
        set(editor, "Regains", "8");
        expect_banner(editor, "Old Pike can be won without thought");
        QVERIFY(in_dialog([&page] { click_on(page, "Generate…"); },
                          [&editor](QWidget& dialog) {
                              click_on(dialog, "Search");
                              QTRY_COMPARE(find<QAbstractButton>(dialog, "start")->text().remove('&'),
                                           "Search for more");
                              picture(editor, "generate", dialog);
                              click_on(dialog, "Use this map");
                          }));
        expect_banner(editor, "Old Pike is proved");
        QCOMPARE(editor.written("spots/mill_pond", {"map", "rows", 2U}), Value("oooooooor"));
    }

    static void share_it(OpenEditor& editor) {
        const auto page = editor.sandbox.beside("pike_hunt");
        open_page(editor, "Settings");
        set(editor, "Version", "0.1");
        QVERIFY(in_dialog([] { press("alt+f w"); },
                          [&page](QWidget& dialog) {
                              type(page);
                              auto* forms = find<QComboBox>(dialog, "web_form");
                              forms->setFocus();
                              press("Down Down");
                              QTRY_COMPARE(forms->currentText(),
                                           told("One .html file, for a disk or an e-mail"));
                              click_on(dialog, "Export");
                          }));
        Browser browser;
        browser.open(QUrl::fromLocalFile(page + ".html").toString());
        QCOMPARE(browser.evaluate("document.title"), Value("Pike Hunt"));
        QTRY_VERIFY_WITH_TIMEOUT(browser.text_of("body").contains("Mill Pond"), 30'000);
    }

    static void start_the_game(OpenEditor& editor) {
        editor.window.hide();
        QProcess game;
        game.start(editor.sandbox.path_of("pike_hunt/game/") + told("creel-player"));
        const auto close = qScopeGuard([&game] {
            game.terminate();
            game.waitForFinished();
        });
        activate_window(game.processId(), "Pike Hunt");
        const auto cast_button = [] {
            return count_pixels(screenshot(QRect(0, 0, 480, 740)),
                                [](QColor colour) { return colour == QColor(0xffd257); });
        };
        QTRY_VERIFY_WITH_TIMEOUT(cast_button() > 1500, 30'000);
    }

private Q_SLOTS:
    /// Exporting looks for the player, which is not beside this program.
    void initTestCase() { QVERIFY(qputenv("PATH", CREEL_BIN_DIR ":" + qgetenv("PATH"))); }
    void an_empty_project_becomes_a_game_with_a_proved_boss() {
        QTest::failOnWarning(QRegularExpression(".*"));
        const RealInput input;
        OpenEditor editor(Files{});
        for (const auto step :
             {make_a_project, add_a_fish, paint_a_pond, make_a_boss, give_the_angler_a_trick, fight_it,
              export_the_game, make_it_a_puzzle, share_it, start_the_game}) {
            if (!QTest::currentTestFailed()) {
                step(editor);
            }
        }
    }

    void a_spot_of_the_starter_is_tuned_to_a_win_rate() {
        OpenEditor editor;
        const auto& page = open_page(editor, "Balance");
        open_tab(*find<QTabBar>(page, "balance_tabs"), "Targets");
        const auto* targets = find<QTreeWidget>(page, "all_targets");
        const auto found = [targets] {
            return targets->findItems(told("Win rate at Heron Bend"), Qt::MatchStartsWith);
        };
        QTRY_COMPARE(found().size(), 1);
        click(targets->viewport()->mapToGlobal(targets->visualItemRect(found().front()).center()));
        press("Return");
        set(editor, "At most", "0.8");
        QCOMPARE(editor.problems(), QStringList{"target-missed"});
        QVERIFY(in_dialog([&page] { click_on(page, "Meet this target…"); },
                          [&editor](QWidget& dialog) {
                              QTRY_VERIFY(find<QTreeWidget>(dialog, "levers")->topLevelItemCount() > 0);
                              click_on(dialog, "Search");
                              QTRY_VERIFY_WITH_TIMEOUT(find(dialog, "apply")->isEnabled(), 150'000);
                              picture(editor, "tune", dialog);
                              click_on(dialog, "Apply");
                          }));
        QCOMPARE(editor.problems(), QStringList());
    }

    void a_boss_of_the_starter_is_watched_being_won() {
        OpenEditor editor;
        OpenEditor::jump_to("bosses/the_miller");
        QVERIFY(editor.verdict().endsWith("Impossible without a block."));
        click(find(editor.window, "verdict_button"));
        const auto& game = editor.window.game();
        QTRY_VERIFY_WITH_TIMEOUT(game.fight_progress() && game.fight_progress()->beats >= 2, 15'000);
        picture(editor, "editor", editor.window);
        // For the README's animation.
        for (int frame = 10; frame < 34 && qEnvironmentVariableIsSet("CREEL_SCREENSHOTS"); ++frame) {
            picture(editor, QStringLiteral("frame-a%1").arg(frame), editor.window);
            QTest::qWait(110);
        }
    }
};

CREEL_SUITE(TutorialTest);

} // namespace creel::test

#include "tutorial_test.moc"
