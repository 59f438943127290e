#include "editor/pages/boss/stamina_bar.h"
#include "tests/support/open_editor.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>
#include <QTreeWidget>

namespace creel::test {

class BossPageTest : public QObject {
    Q_OBJECT

    static QTreeWidgetItem* tactic(const OpenEditor& editor, const QString& name) {
        return find<QTreeWidget>(editor.window, "tactics")->findItems(name, Qt::MatchExactly).value(0);
    }

    static void tick(const OpenEditor& editor, const QString& name) {
        const auto* list = find<QTreeWidget>(editor.window, "tactics");
        const auto row = list->visualItemRect(tactic(editor, name));
        click(list->viewport()->mapToGlobal(QPoint(row.left() + 10, row.center().y())));
    }

private Q_SLOTS:
    void a_shortcut_is_named_drawn_and_watched() {
        QTest::failOnWarning(QRegularExpression(".*"));
        auto files = with_field(mill_pond(), "fish/old_whiskers", {"tile", "beat_ms"}, "100");
        OpenEditor editor(files);
        press("ctrl+3");
        QVERIFY(editor.verdict().endsWith("Impossible without a block."));
        QCOMPARE(tactic(editor, "A yank toward the angler")->text(1), "Won 91.2%");

        tick(editor, "A yank");
        QCOMPARE(editor.written("bosses/old_whiskers", {"tactics"}), json(R"(["block", "yank"])"));
        QVERIFY(editor.verdict().endsWith(
            "Impossible without a block. Still won 69.9% of the time without a yank."));
        QCOMPARE(editor.problems(), QStringList{"boss-tactic-not-needed"});
        QTRY_VERIFY(find<QLabel>(editor.window, "line")->text().startsWith("A win without a yank"));
        const auto beats = find<QSlider>(editor.window, "beat")->maximum();

        click(find(editor.window, "verdict_button"));
        auto& game = editor.window.game();
        QTRY_COMPARE_WITH_TIMEOUT(game.stage(), Stage::result, 30'000);
        QCOMPARE(game.run()->cast().landed.at(0).beats, beats);
        QVERIFY(!game.run()->recording().inputs.empty());
        for (const auto& [when, input] : game.run()->recording().inputs) {
            QVERIFY(!Action::from_code(input.value).value_or(Action::yank({})).is_yank());
        }
    }

    void phases_are_added_dragged_and_removed_on_the_bar() {
        OpenEditor editor(mill_pond());
        press("ctrl+3");
        const auto* bar = dynamic_cast<StaminaBar*>(find(editor.window, "stamina_bar"));
        const auto at = [bar](int stamina) { return bar->mapToGlobal(bar->point_of(stamina)); };

        drag(at(12), at(4));
        release();
        QCOMPARE(editor.written("bosses/old_whiskers", {"phases", 0U, "at_stamina"}), Value(4));
        QCOMPARE(editor.undo_steps(), 1);
        QVERIFY(editor.verdict().startsWith("Won") && tactic(editor, "A yank")->text(1) != "Won 69.9%");
        press("Left");
        QCOMPARE(editor.written("bosses/old_whiskers", {"phases", 0U, "at_stamina"}), Value(5));

        click(find(editor.window, "add_phase"));
        type("18");
        editor.retype("phases[1].wander", "1");
        QCOMPARE(editor.written("bosses/old_whiskers", {"phases", 1U}),
                 json(R"({"at_stamina": 18, "wander": 1})"));
        click(find(editor.window, "remove_phase"));
        QCOMPARE(editor.written("bosses/old_whiskers", {"phases", 1U}), Value());
    }

    void a_piece_of_the_loadout_replaces_its_slots() {
        OpenEditor editor(mill_pond({{"gear/twig.json", R"({"slot": "rod"})"}}));
        press("ctrl+3");
        const auto* button = find(*find(editor.window, "boss_page"), "loadout");
        QVERIFY(in_menu([button] { click(button); }, "Down Down Return"));
        QCOMPARE(editor.written("bosses/old_whiskers", {"loadout"}), json(R"(["stakes", "twig"])"));
        QVERIFY(editor.verdict().startsWith("Won 69.9%"));
    }

    void a_long_proof_is_stopped_and_never_called_won_or_lost() {
        OpenEditor editor(wide_pond(120));
        press("ctrl+3");
        QTRY_VERIFY(editor.window.findChild<QWidget*>("stop_proofs")->isVisible());
        click(find(editor.window, "stop_proofs"));
        QVERIFY(!editor.document().proofs().is_running() && !editor.document().findings_are_current());
        QVERIFY(find<QLabel>(editor.window, "verdict_title")->text().contains("stopped"));
        editor.retype("max_states", "5000");
        QCOMPARE(editor.problems(), QStringList{"boss-unproved"});
        QVERIFY(editor.verdict().contains("Shrink the map"));
    }

    void an_error_in_its_map_is_named_and_gone_to() {
        OpenEditor editor(with_field(mill_pond(), "spots/mill_pond", {"map", "start"}, "[2, 1]"));
        press("ctrl+3");
        QVERIFY(editor.verdict().contains("where no fish can swim"));
        click(find(editor.window, "verdict_button"));
        press("Return Down Return");
        QCOMPARE(editor.written("spots/mill_pond", {"map", "start"}), json("[2, 2]"));
        QCOMPARE(editor.problems(), QStringList());
    }

    void the_inspector_edits_choices_dictionaries_and_a_phases_none() {
        OpenEditor editor(mill_pond());
        OpenEditor::jump_to("gear/stakes");
        click(editor.row("effects.yanks")->findChildren<QCheckBox*>().at(2)->mapToGlobal(QPoint(8, 8)));
        click(find(*editor.row("effects.attracts"), "add_entry"));
        OpenEditor::pick("chub");
        editor.retype("effects.attracts", "5");
        QCOMPARE(editor.written("gear/stakes", {"effects"}),
                 json(R"({"yanks": ["cancel"], "blocks": 2, "block_points": 3, "attracts": {"chub": 5}})"));

        editor.document().go_to(key_of("bosses/old_whiskers"), {"phases", 0U, "seeks"});
        press("space");
        OpenEditor::pick("none");
        QCOMPARE(editor.written("bosses/old_whiskers", {"phases", 0U, "seeks"}), Value(""));
        // A finding that comes in moves the rows.
        editor.problems();
        editor.retype("max_win_without", "0.00025");
        QCOMPARE(editor.written("bosses/old_whiskers", {"max_win_without"}), json("0.00025"));
    }
};

CREEL_SUITE(BossPageTest);

} // namespace creel::test

#include "boss_page_test.moc"
