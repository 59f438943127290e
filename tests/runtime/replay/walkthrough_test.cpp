#include "content/model/edit/field_edits.h"
#include "content/model/edit/record_edits.h"
#include "content/model/json/json_writer.h"
#include "content/model/kinds/project.h"
#include "content/model/schema/encode.h"
#include "content/starter/starter.h"
#include "runtime/analysis/bosses/prover.h"
#include "runtime/analysis/bots/career_bot.h"
#include "runtime/analysis/career/career_memory.h"
#include "runtime/analysis/career/steps_to.h"
#include "runtime/pipeline/checks/career_findings.h"
#include "runtime/pipeline/saves/save_file.h"
#include "runtime/replay/input_lines.h"
#include "runtime/replay/replay.h"
#include "runtime/replay/walkthrough_lines.h"
#include "tests/support/suite.h"
#include "tests/support/valley.h"

namespace creel::test {

class WalkthroughTest : public QObject {
    Q_OBJECT

    using Do = CareerInput::Type;

    struct Setting {
        std::string record;
        Path field;
        std::string_view value;
    };

    static Snapshot edited(Snapshot content, std::initializer_list<Setting> settings) {
        for (const auto& [record, field, value] : settings) {
            const auto key = key_of(record);
            content = content.with(content.find(key) ? assign(content, {key, field, json(value)})
                                                     : *add_record(content, key, json(value)));
        }
        return content;
    }
    static Snapshot starter_with(std::initializer_list<Setting> settings) {
        return edited(starter_project(), settings);
    }
    static Snapshot valley_with(std::initializer_list<Setting> settings) {
        return edited(content_of(valley()), settings);
    }

    Findings findings_of(const Snapshot& content) {
        auto findings = check_career(content, {}, prover_).value_or(Findings());
        std::erase_if(findings, [](const Finding& finding) { return finding.severity == Severity::note; });
        return findings;
    }

    /// `code record: message` for each.
    QString told(const Snapshot& content) {
        QStringList found;
        for (const auto& finding : findings_of(content)) {
            found << QString::fromStdString(std::string(finding.code) + ' ' + finding.record.text() + ": " +
                                            finding.message.text());
        }
        return found.join('\n');
    }

    void expect(const Snapshot& content, const QString& start, const QString& words) {
        const auto all = told(content);
        QVERIFY2(all.startsWith(start + ':') && all.section('\n', 0, 0).contains(words), qPrintable(all));
    }

    void expect_finished(const Snapshot& content) {
        QCOMPARE(told(content), "");
        QVERIFY(play_career(content.without_drafts(), BotSkill::expert, 1).value_or(CareerReport()).finished);
    }

    Prover prover_;

private Q_SLOTS:
    void one_walkthrough_reaches_every_goal_of_the_starter_and_is_marked() {
        QCOMPARE(told(starter_project()), "");
        const auto proof = prover_.career().latest;
        QCOMPARE(proof->walkthroughs.size(), 1U);
        Played played(starter_project().without_drafts());
        for (const auto& input : proof->walkthroughs.front().inputs) {
            played.must(input);
        }
        QVERIFY(played.status().is_finished() && played.career.has_chosen_luck);
        QCOMPARE(played.career.visited.size(), played.content.records(Place::kind()).size());
        QCOMPARE(played.career.quests_done.size(), played.content.records(Quest::kind()).size());
    }

    void the_steps_to_one_goal_leave_out_what_it_does_not_need() {
        QCOMPARE(told(starter_project()), "");
        auto& memory = prover_.career();
        const auto shipped = starter_project().without_drafts();
        const auto steps =
            steps_to(shipped, *memory.latest, key_of("quests/a_clean_fight"), prover_, memory.odds);
        QStringList reached;
        for (const auto& arrival : play_again(shipped, steps.seed, steps.inputs).walkthrough.arrivals) {
            reached << QString::fromStdString(arrival.goal.id);
        }
        QCOMPARE(reached, (QStringList{"heron_bend", "first_fish", "a_clean_fight"}));
    }

    void a_loadout_that_cannot_be_carried_is_unproved() {
        const auto charm = starter_with({{"gear/glow_float", {"slot"}, R"("charm")"},
                                         {"project", {"rules", "career", "charm_slots"}, "0"}});
        QCOMPARE(told(charm), "");
        expect(edited(charm, {{"gear/cedar_box", {"effects", "charm_slots"}, "0"},
                              {"gear/sea_chest", {"effects", "charm_slots"}, "0"}}),
               "career-unproved bosses/the_pale_lady", "Every charm slot is taken.");
        expect(starter_with({{"gear/glow_float", {"slot"}, R"("rod")"}}),
               "career-unproved bosses/the_pale_lady", "takes its slot");
    }

    void a_time_that_never_comes_is_unproved() {
        expect(starter_with({{"project", {"rules", "career"}, R"({"dawn_hour": 6, "dusk_hour": 6})"},
                             {"fish/roach", {"time"}, R"("day")"}}),
               "career-unproved quests/roach_for_the_inn", "0 of 3 so far. Day never comes");
        const auto still = valley_with({{"project",
                                         {"rules", "career"},
                                         R"({"cast_minutes": 0, "search_minutes": 0, "road_minutes": 0})"},
                                        {"fish/dace", {"time"}, R"("night")"}});
        expect_finished(still);
        const auto sleepless = edited(still, {{"places/town", {"bed"}, "false"}});
        expect(sleepless, "career-unproved quests/errand", "Night never comes");
        for (const auto* figure : {"cast_minutes", "search_minutes", "road_minutes"}) {
            QCOMPARE(told(edited(sleepless, {{"project", {"rules", "career", figure}, "7"}})), "");
        }
    }

    void a_search_that_no_tackle_of_the_time_can_pass_is_unproved() {
        const auto hard = [](std::string_view dc) {
            return starter_with({{"bait_tables/ferry_hamper", {"dc"}, dc},
                                 {"quests/a_clean_fight", {"reward", "baits"}, "{}"}});
        };
        expect(hard("30"), "career-unproved bosses/old_mossback", "You have no Honey Dough.");
        QVERIFY(std::ranges::count(findings_of(hard("30")).at(0).stranded, key_of("bosses/the_river_king")) >
                0);
        QCOMPARE(told(hard("22")), "");
    }

    void a_fight_or_a_match_that_cannot_be_won_is_unproved() {
        expect(starter_with({{"bosses/old_mossback", {"min_win"}, "0"},
                             {"fish/old_mossback", {"tile", "stamina"}, "5000"}}),
               "career-unproved bosses/old_mossback", "no play wins the fight");
        expect(starter_with({{"fish/river_eel", {"tile", "stamina"}, "10000"}}),
               "career-unproved quests/after_dark", "0 of 1 so far.");
        expect(starter_with({{"quests/a_clean_fight", {"goal"}, R"({"rival": "the_ferry_boy"})"},
                             {"rivals/the_ferry_boy", {"catch_bonus"}, "30"}}),
               "career-unproved quests/a_clean_fight", "no roll wins the match");
        const auto duel = valley_with({{"spots/brook", {"landing"}, R"("duel")"}});
        QCOMPARE(told(duel), "");
        expect(edited(duel, {{"fish/dace", {"duel", "hp"}, "10000"}}), "career-unproved quests/errand",
               "0 of 2 so far.");
    }

    void a_fish_that_all_but_never_spawns_is_proved_and_a_long_shot() {
        expect(starter_with({{"fish/lanternfish", {"depth_ft"}, "[150, 200]"}}),
               "long-shot quests/cold_light", "Cold Light");
        QVERIFY(prover_.career().latest->proved.contains(key_of("bosses/the_river_king")));
    }

    void a_long_shot_names_its_exact_odds_and_the_project_sets_the_limit() {
        const auto rare = valley_with({{"fish/minnow", {}, R"({"rarity": 149})"},
                                       {"spots/brook", {"fish"}, R"(["dace", "minnow"])"},
                                       {"project", {"start", "money"}, "20"}});
        expect(rare, "long-shot quests/errand", "takes about 300 tries");
        QVERIFY(told(rare).contains("0.667%"));
        QCOMPARE(told(edited(rare, {{"project", {"long_shot_tries"}, "301"}})), "");
        expect(valley_with({{"gear/ash_rod", {"cost", "money"}, "5000"}}), "long-shot bosses/old_whiskers",
               "Earning 5000 coins");
    }

    void a_long_shot_counts_the_best_tackle_to_be_had() {
        expect_finished(valley_with(
            {{"fish/minnow", {}, R"({"rarity": 149, "price": 5})"},
             {"spots/brook", {"fish"}, R"(["dace", "minnow"])"},
             {"gear/lure",
              {},
              R"({"slot": "float", "cost": {"money": 50}, "effects": {"attracts": {"dace": 9}}})"},
             {"places/town", {"sells", "gear"}, R"(["ash_rod", "lure", "stakes"])"}}));
    }

    void sizes_that_share_a_rank_are_no_fault() {
        auto rules = project_rules(starter_project());
        auto sizes = *encode(DiceRules::table(), Slot::of(rules.dice)).find("sizes");
        for (auto& size : *sizes.list()) {
            size["ranks"] = size["id"] == Value("large") ? json("[5, 14]") : size["ranks"];
        }
        const auto content = starter_with(
            {{"project", {"rules", "dice", "sizes"}, write_json(sizes)},
             {"quests/a_clean_fight", {"goal"}, R"({"fish": "poison_tench", "size": "large"})"}});
        QVERIFY(!any_blocks(check_career_graph(content)));
        expect_finished(content);
    }

    void the_bot_masters_a_second_line_of_rods() {
        expect_finished(starter_with(
            {{"gear/bone_rod",
              {},
              R"({"mastery": 4, "cost": {"money": 30}, "effects": {"yanks": ["toward_angler"]}})"},
             {"gear/ivory_rod",
              {},
              R"({"parent": "bone_rod", "effects": {"yanks": ["toward_angler", "toward_centre"]}})"},
             {"places/millbridge", {"sells", "gear", Path::past_the_end}, R"("bone_rod")"},
             {"places/millbridge", {"sells", "gear", Path::past_the_end}, R"("ivory_rod")"},
             {"bosses/the_lodger", {"loadout", 0U}, R"("ivory_rod")"}}));
    }

    void goals_that_exclude_each_other_get_a_walkthrough_each() {
        const auto content = valley_with(
            {{"gear/key", {}, R"({"slot": "charm", "cost": {"quest_points": 1}})"},
             {"places/town", {"sells", "gear"}, R"(["ash_rod", "key", "stakes"])"},
             {"places/vault", {}, R"({"cell": [5, 5], "roads": ["camp"], "requires": {"gear": ["key"]}})"}});
        QVERIFY2(told(content).startsWith("soft-lock") && !any_blocks(findings_of(content)),
                 qPrintable(told(content)));
        QCOMPARE(prover_.career().latest->walkthroughs.size(), 2U);
        QVERIFY(play_career(content, BotSkill::expert, 1).value_or(CareerReport()).finished);
    }

    void a_soft_lock_comes_with_the_play_that_leads_into_it() {
        const auto after_its_play = [this](const Snapshot& content) {
            const auto finding = findings_of(content).at(0);
            Played played(content);
            const auto inputs = walkthrough_inputs(finding.inputs).value();
            for (const auto& input : finding.code == "soft-lock" ? inputs : std::vector<CareerInput>()) {
                played.must(input);
            }
            return played.career;
        };
        const auto spent = after_its_play(
            valley_with({{"gear/hat", {}, R"({"slot": "clothes", "cost": {"quest_points": 1}})"},
                         {"places/town", {"sells", "gear"}, R"(["ash_rod", "hat", "stakes"])"}}));
        QVERIFY(spent.inventory.owned.contains("hat") && !spent.inventory.owned.contains("stakes") &&
                spent.inventory.quest_points == 0);
        // The graph adds up bonuses that cannot be had together, and sees no lock here.
        const auto lost = after_its_play(starter_with({{"bait_tables/ferry_hamper", {"dc"}, "30"}}));
        QVERIFY(lost.boss_losses.contains("old_mossback") && !lost.inventory.baits.contains("honey_dough"));
    }

    void a_playtest_from_a_new_game_proves_what_the_planner_does_not_and_the_planner_goes_on_from_it() {
        // The loadout cannot be carried, but the boss can be caught without its second rod.
        const auto content =
            valley_with({{"bosses/old_whiskers", {"loadout"}, R"(["cane", "ash_rod", "stakes"])"}});
        expect(content, "career-unproved bosses/old_whiskers", "takes its slot");
        auto run = play_career(content_of(valley()), BotSkill::expert, 1).value_or(CareerReport()).run;
        const auto with_playtest = [&content](const Run& played, const Value& more) {
            auto fields = record_playtest(content, played, "").value();
            for (const auto& [key, value] : *more.object()) {
                fields[key] = value;
            }
            return content.with(*add_record(content, key_of("playtests/proof"), fields));
        };
        QCOMPARE(told(with_playtest(run, json("{}"))), "");
        QCOMPARE(prover_.career().latest->proved.at(key_of("places/falls")).first, 1U);
        for (const auto* spoilt : {R"({"fish": "dace"})", R"({"draft": true})",
                                   R"({"career": {"seed": 1, "place": "camp", "money": 99}})"}) {
            QVERIFY(told(with_playtest(run, json(spoilt))).startsWith("career-unproved"));
        }
    }

    void the_last_walkthrough_is_tried_first_and_dropped_when_its_odds_have_turned() {
        const auto content = valley_with(
            {{"fish/minnow", {}, R"({"price": 5})"}, {"spots/brook", {"fish"}, R"(["dace", "minnow"])"}});
        const auto first_luck = [this] {
            return std::ranges::find(prover_.career().latest->walkthroughs.front().inputs, Do::cast,
                                     &CareerInput::type)
                ->chosen_luck;
        };
        QCOMPARE(told(content), "");
        const auto earlier = first_luck();
        QCOMPARE(told(edited(content, {{"fish/dace", {"points"}, "7"}})), "");
        QCOMPARE(first_luck(), earlier);
        expect(edited(content, {{"project", {"long_shot_tries"}, "3"}}), "long-shot quests/errand",
               "about 4 tries");
        QVERIFY(first_luck() != earlier);
    }

    void chosen_luck_brings_nothing_that_has_no_weight() {
        const auto content =
            valley_with({{"fish/ghost", {}, R"({"rarity": 0})"},
                         {"fish/zander", {}, R"({"rarity": 0})"},
                         {"fish/bleak", {}, R"({"rarity": 0})"},
                         {"spots/brook", {"fish"}, R"(["bleak", "dace", "ghost", "zander"])"}});
        Played played(content);
        for (const std::uint32_t output : {0U, 1U << 31U, UINT32_MAX}) {
            const auto luck =
                std::make_shared<ChosenLuck>(ChosenLuck{7, {{Random::stream(7, 0).next_state(), output}}});
            played.must({Do::cast, "brook", {.ticks = 1000}, luck});
        }
        QVERIFY(played.career.journal.size() == 1 && played.career.journal.at("dace").count == 3);
    }

    void no_playtest_or_saved_game_holds_chosen_luck() {
        QCOMPARE(told(content_of(valley())), "");
        const auto inputs = prover_.career().latest->walkthroughs.front().inputs;
        const auto lines = walkthrough_lines(inputs);
        const auto luck =
            std::ranges::find_if(lines, [](const std::string& line) { return line.starts_with("luck "); });
        QVERIFY(luck != lines.end() && !parse_line(*luck));
        const Sandbox sandbox;
        QVERIFY(SaveFile(sandbox.beside("fair")).store({Played(valley()).career}));
        Played lucky(valley());
        std::ranges::for_each(inputs, [&lucky](const CareerInput& input) { lucky.must(input); });
        QVERIFY(!SaveFile(sandbox.beside("lucky")).store({lucky.career}) &&
                !QFile::exists(sandbox.beside("lucky")));
        QVERIFY(!record_playtest(content_of(valley()), {.career = Played(valley()).career, .inputs = inputs},
                                 ""));
    }
};

CREEL_SUITE(WalkthroughTest);

} // namespace creel::test

#include "walkthrough_test.moc"
