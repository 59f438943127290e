#include "content/model/kinds/project.h"
#include "editor/pages/diagram/diagram_view.h"
#include "runtime/replay/walkthrough_lines.h"
#include "tests/support/open_editor.h"
#include "tests/support/robot.h"
#include "tests/support/suite.h"
#include "tests/support/valley.h"

#include <QLabel>
#include <QListWidget>
#include <QTreeWidget>

namespace creel::test {

class CareerPagesTest : public QObject {
    Q_OBJECT

    static const Diagram::Node& node(const OpenEditor& editor, const std::string& record) {
        if (const auto* found = find<DiagramView>(editor.window)->diagram().node_of(key_of(record))) {
            return *found;
        }
        throw std::runtime_error("no box for " + record);
    }

    /// The middle of a record's box, or of the cell so many across and down from it.
    static QPoint at(const OpenEditor& editor, const std::string& record, QPoint cells = {}) {
        const auto* view = find<DiagramView>(editor.window);
        const auto cell = view->diagram().cell;
        const auto point =
            node(editor, record).box.center() + QPointF(cells.x() * cell.width(), cells.y() * cell.height());
        return view->viewport()->mapToGlobal(view->mapFromScene(point));
    }

    static void drag_and_drop(QPoint from, QPoint to) {
        drag(from, to);
        release();
    }

private Q_SLOTS:
    void the_world_lists_the_steps_to_a_goal_and_plays_them() {
        OpenEditor editor(valley());
        editor.document().select({.record = key_of("quests/errand")});
        QTRY_VERIFY(editor.verdict().startsWith("Proved by a walkthrough"));
        const auto* steps = find<QListWidget>(editor.window, "steps");
        QTRY_VERIFY(steps->count() > 0);
        QVERIFY(steps->item(steps->count() - 1)->text().endsWith("Hand in “Errand”"));
        const auto casting = steps->findItems("Cast at Brook × 2", Qt::MatchEndsWith);
        QCOMPARE(casting.size(), 1);
        auto& game = editor.window.game();
        click(middle_of(*steps, steps->indexFromItem(casting.front())));
        QTRY_VERIFY(game.stage() == Stage::result);
        QCOMPARE(game.run()->cast().landed.size(), 1U);
        click(find(editor.window, "play_steps"));
        QTRY_VERIFY(game.is_in_career() && game.career_play().career().quests_done.contains("errand"));

        editor.document().apply({Project::key(), {"rules", "career", "dusk_hour"}, 6});
        editor.document().apply({key_of("fish/dace"), {"time"}, "day"});
        QTRY_VERIFY(editor.verdict().contains("Day never comes"));
        QVERIFY(find<QLabel>(editor.window, "steps_title")->text().contains("stopped short"));
    }

    void the_play_into_a_soft_lock_opens_in_the_timeline() {
        auto files = with_field(valley(), "places/town", {"sells", "gear", Path::past_the_end}, "\"hat\"");
        files["gear/hat.json"] = R"({"slot": "clothes", "cost": {"quest_points": 1}})";
        OpenEditor editor(files);
        const auto* problems = find<QTreeWidget>(editor.window, "problems");
        QTRY_VERIFY(problems->topLevelItemCount() == 1 &&
                    problems->topLevelItem(0)->text(2) == "Show the play");
        click(middle_of(*problems, problems->model()->index(0, 2)));
        const auto* steps = find<QListWidget>(*find(editor.window, "timeline"), "steps");
        QVERIFY(steps->currentItem()->text().endsWith("Buy Hat"));
        const auto& inventory = editor.window.game().career_play().career().inventory;
        QVERIFY(inventory.owned.contains("hat") && inventory.quest_points == 0);
    }

    void a_playtest_from_a_new_game_is_kept_whole() {
        OpenEditor editor(valley());
        editor.document().select({.record = key_of("places/camp")});
        for (int trip = 0; trip < 70; ++trip) {
            editor.window.game().career_play().apply(
                {CareerInput::Type::travel, trip % 2 == 0 ? "town" : "camp"});
        }
        QVERIFY(in_dialog([] { press("F11"); }, [](QWidget& /*dialog*/) { press("Return"); }));
        const auto& content = editor.document().content();
        const auto plays = playtests_from_the_start(content, content.without_drafts());
        QVERIFY(plays.size() == 1 && plays.front().inputs.size() == 70);
    }

    void a_boss_is_duplicated_and_renamed_with_its_fish_and_bait() {
        OpenEditor editor(valley());
        OpenEditor::jump_to("bosses/old_whiskers");
        QVERIFY(in_dialog([] { OpenEditor::jump_to("duplicate"); }, [](QWidget&) { type("Twin\n"); }));
        QTRY_COMPARE(editor.written("bosses/twin", {"fish"}), Value("twin"));
        QVERIFY(in_dialog([] { OpenEditor::jump_to("rename"); }, [](QWidget&) { type("Gar II\n"); }));
        QTRY_COMPARE(editor.written("bosses/gar_ii", {"bait"}), Value("gar_ii_bait"));
        QCOMPARE(editor.written("fish/gar_ii", {"name"}), Value("Gar II"));
        QCOMPARE(editor.undo_steps(), 2);
    }

    void a_rod_that_costs_a_later_scale_shows_its_circle_before_it_is_saved() {
        QTest::failOnWarning(QRegularExpression(".*"));
        OpenEditor editor(valley());
        press("ctrl+5");
        OpenEditor::jump_to("Ash Rod");
        editor.retype("cost.scales", "1\n");
        QTRY_COMPARE(editor.problems(), QStringList{"unreachable"});
        QCOMPARE(editor.sandbox.files(), valley());
        QCOMPARE(node(editor, "gear/ash_rod").facts, "20 coins and 1 scale");

        OpenEditor::jump_to("Town");
        QTRY_VERIFY(editor.verdict().contains("Old Whiskers → Ash Rod → scales → Old Whiskers"));
        QVERIFY(node(editor, "places/falls").is_lost && !node(editor, "places/town").is_lost);
        click(at(editor, "places/camp"));
        press("ctrl+z");
        QTRY_COMPARE(editor.problems(), QStringList());
    }

    void gear_is_dragged_to_a_parent_but_never_into_a_circle_and_loadouts_are_compared() {
        QTest::failOnWarning(QRegularExpression(".*"));
        OpenEditor editor(valley());
        press("ctrl+5");
        drag_and_drop(at(editor, "gear/stakes"), at(editor, "gear/ash_rod"));
        press("ctrl+s");
        QTRY_VERIFY(editor.sandbox.read("gear/stakes.json").find(R"("parent": "ash_rod")") !=
                    std::string::npos);
        QCOMPARE(node(editor, "gear/stakes").facts, "1 quest point\nIn all: 20 coins and 1 quest point");

        drag_and_drop(at(editor, "gear/cane"), at(editor, "gear/stakes"));
        QCOMPARE(editor.undo_steps(), 1);
        QVERIFY(find<QLabel>(editor.window, "note")->text().contains("cannot be its parent"));

        press("a");
        click(at(editor, "gear/ash_rod"));
        press("b");
        const auto* cost = find<QTreeWidget>(editor.window, "comparison")->topLevelItem(0);
        QCOMPARE(cost->text(0) + ' ' + cost->text(3), "Money, from the start +20");
    }

    void places_are_moved_and_roads_drawn_and_the_preview_goes_there() {
        QTest::failOnWarning(QRegularExpression(".*"));
        OpenEditor editor(valley());
        press("ctrl+6");
        OpenEditor::jump_to("Town");
        QTRY_COMPARE(editor.window.game().career_play().career().place, "town");
        drag_and_drop(at(editor, "places/town"), at(editor, "places/town", {0, 1}));
        QCOMPARE(editor.written("places/town", {"cell"}), json("[1, 1]"));

        press("r");
        drag_and_drop(at(editor, "places/falls"), at(editor, "places/town"));
        QTRY_VERIFY(editor.verdict().endsWith("no road leads there. Stranded with it: Falls (Spot)."));
        drag_and_drop(at(editor, "places/camp"), at(editor, "places/falls"));
        QTRY_VERIFY(editor.verdict().startsWith("Proved by a walkthrough"));
        press("ctrl+s");
        QTRY_VERIFY(editor.sandbox.read("places/camp.json").find("falls") != std::string::npos);
        QCOMPARE(editor.undo_steps(), 3);
    }

    void circles_of_gear_quests_and_roads_are_drawn() {
        auto files = with_field(valley(), "gear/cane", {"parent"}, R"("ash_rod")");
        files = with_field(files, "quests/errand", {"requires", "quests"}, R"(["errand"])");
        OpenEditor editor(with_field(files, "places/falls", {"roads"}, R"(["camp", "falls"])"));
        QVERIFY(editor.problems().contains("gear-cycle"));
        press("ctrl+5");
        OpenEditor::jump_to("Ash Rod");
        QTRY_VERIFY(node(editor, "gear/ash_rod").severity == Severity::error);
        OpenEditor::jump_to("Errand");
        QTRY_VERIFY(node(editor, "quests/errand").is_lost);
        OpenEditor::jump_to("Camp");
        QTRY_COMPARE(find<DiagramView>(editor.window)->diagram().links.size(), 3U);
    }
};

CREEL_SUITE(CareerPagesTest);

} // namespace creel::test

#include "career_pages_test.moc"
