#include "content/model/asset_uses.h"
#include "content/model/edit/translation_edits.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/project.h"
#include "runtime/pipeline/check.h"
#include "runtime/pipeline/export.h"
#include "runtime/pipeline/load.h"
#include "runtime/pipeline/saves/replay_files.h"
#include "runtime/replay/replay.h"
#include "runtime/replay/saved_game.h"
#include "runtime/replay/scenarios.h"
#include "runtime/replay/walkthrough_text.h"
#include "tests/support/anglers.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/valley.h"

#include <array>
#include <tuple>

namespace creel::test {

/// The files under tests/frozen are as users stored them, and never change. Every later version must pass
/// this.
class ReleasedTest : public QObject {
    Q_OBJECT

    static QString frozen(const QString& name) { return CREEL_SOURCE_DIR "/tests/frozen/format_1/" + name; }

private Q_SLOTS:
    void a_format_1_project_opens_whole() {
        const auto project = load_content(frozen("project")).value();
        QVERIFY(!any_blocks(check_content(project.content, project.strays), true));
        QCOMPARE(project.content.all_records().size(), 5U);
        for (const auto& record : project.content.all_records()) {
            QCOMPARE(record->text(),
                     read_text(frozen("project/") + QString::fromStdString(record->key().file())));
        }
    }

    void a_format_1_pack_loads_and_is_what_its_project_exports() {
        const auto project = load_content(frozen("project")).value().content;
        QVERIFY(load_pack(frozen("game.creelpack"))
                    .value()
                    .content.edit_towards(project.without_drafts())
                    .empty());
        const Sandbox sandbox;
        QCOMPARE(export_pack(project, sandbox.beside("game.creelpack"))->manifest.hash(),
                 load_pack(frozen("game.creelpack"))->manifest.hash());
    }

    void a_format_1_river_and_lake_open_whole_and_are_what_their_packs_hold() {
        for (const QString name : {"river", "lake"}) {
            const auto project = load_content(frozen(name)).value();
            auto findings = check_content(project.content, project.strays);
            // This warning came later, and the changelog tells of it.
            std::erase_if(findings, [](const Finding& finding) { return finding.code == "boss-mindless"; });
            QVERIFY(!any_blocks(findings, true));
            for (const auto& record : project.content.all_records()) {
                QCOMPARE(record->text(),
                         read_text(frozen(name + '/') + QString::fromStdString(record->key().file())));
            }
            QVERIFY(
                load_pack(frozen(name + ".creelpack")).value().content.edit_towards(project.content).empty());
        }
    }

    void a_format_1_career_and_its_saved_game_open_whole_and_play_on() {
        Played game(load_pack(frozen("career.creelpack")).value().content);
        QCOMPARE(game.content.all_records().size(), 221U);
        QVERIFY(!any_blocks(check_quickly(game.content), true));

        const auto text = read_text(frozen("career.creelsave"));
        game.career = read_saved_game(text, {}).value().career;
        adapt(game.content, game.career, game.log);
        QCOMPARE(saved_game_text({game.career}), text);
        game.must(CareerInput::Type::travel, "millbridge");
        game.must(CareerInput::Type::sell);
        QCOMPARE(game.career.inventory.money, 218);
    }

    void a_format_1_save_in_a_fight_goes_on_where_it_was() {
        const auto content = load_pack(frozen("career.creelpack")).value().content;
        const auto text = read_text(frozen("in_a_cast.creelsave"));
        const auto saved = read_saved_game(text, {}).value();
        QCOMPARE(saved_game_text(saved), text);
        const auto cast = saved.cast.value_or(SavedCast());
        QVERIFY(!cast.recording.inputs.empty() && resumed_cast(content, saved.career, cast) == cast);
    }

    void format_1_bug_reports_with_a_model_or_an_unknown_id_replay_by_checksum() {
        for (const auto& [name, models] : {std::pair{"dressed.creelbug", 1U}, {"unknown_id.creelbug", 0U}}) {
            const auto report = read_replay_file(frozen(name)).value();
            const auto content = report.content.value_or(Snapshot());
            const auto result = replay(content, content_hash(content), report.playtest);
            QVERIFY(result.same_content && !result.difference);
            QCOMPARE(used_assets(content).size(), models);
        }
    }

    void a_format_1_bug_report_and_its_playtests_replay_by_checksum() {
        const auto content = read_replay_file(frozen("report.creelbug")).value().content.value_or(Snapshot());
        for (const auto* name : {"report.creelbug", "playtest.json"}) {
            const auto result =
                replay(content, content_hash(content), read_replay_file(frozen(name)).value().playtest);
            QVERIFY(result.same_content && result.same_rules && !result.difference);
        }
    }

    void a_format_1_scenario_query_and_marked_translation_open_whole() {
        const auto project = load_content(frozen("team")).value().content;
        const auto career = read_scenario(project, *project.find(key_of("scenarios/half_way"))).value();
        QVERIFY(career.place == "camp" && career.inventory.wounds == 1 && career.mastery.at("cane") == 1 &&
                career.quests.at("errand") == 1);
        QCOMPARE(project.project()->as<Project>().queries.at(0).query, "price>1");
        const TranslationSources sources(*project.find(key_of("locales/de")));
        QVERIFY(!sources.is_outdated("Hasel", "Dace") && sources.is_outdated("Hasel", "Dart"));
    }

    void a_format_1_bug_report_keeps_its_screenshot_and_platform() {
        const auto origin = read_replay_file(frozen("with_screenshot.creelbug")).value().origin;
        QVERIFY(origin.version == "0.1.0" && origin.platform.starts_with("creel-editor") &&
                origin.screenshot.substr(1, 3) == "PNG");
    }

    void a_format_1_walkthrough_reaches_its_goals() {
        const auto content = load_pack(frozen("career.creelpack")).value().content;
        const auto played = replay_walkthroughs(content, read_text(frozen("walkthrough.json")), "")
                                .value_or(WalkthroughReplay())
                                .value();
        QVERIFY(played.same_content && played.same_rules);
        QCOMPARE(summary(played.findings), QStringList());
        QCOMPARE(played.reached.size(), 37U);
    }

    void rules_version_1_plays_the_same_casts_and_duels() {
        const auto content = load_pack(frozen("lake.creelpack")).value().content;
        const auto plan =
            CastPlan::of(content, content.find(key_of("spots/lake")),
                         {.bait = "mayfly", .gear = {"lake_rod", "plate_charm", "lucky_hat"}, .level = 2});
        std::uint64_t checksums = 0;
        for (std::uint32_t seed = 0; seed < 40; ++seed) {
            checksums ^= played_out(plan, seed).checksum();
        }
        QCOMPARE(checksums, 2689827094519028777U);
    }

    void rules_version_1_plays_the_same_tile_fights() {
        const auto content = load_pack(frozen("river.creelpack")).value().content;
        for (const auto& [bait, checksum] :
             {std::pair{"worm", 6509318236076565124U}, {"mill_cheese", 13549387123468029037U}}) {
            Playthrough run(CastPlan::of(content, content.find(key_of("spots/willow_weir")),
                                         {.bait = bait, .gear = {"hazel_rod", "willow_hurdle"}}),
                            2026);
            const std::array actions{Action::block(0), Action::yank(Yank::toward_centre), Action::block(1)};
            for (std::size_t tick = 0; run.apply(Input::tick()); ++tick) {
                if (tick % 160 == 0) {
                    std::ignore = run.apply(Input::act(actions.at(tick % actions.size()).code()));
                }
            }
            QCOMPARE(run.checksum(), checksum);
        }
    }

    void rules_version_2_plays_the_same_bosses_and_walkthrough() {
        const auto pack = load_pack(frozen("../rules_2/career.creelpack")).value();
        QCOMPARE(pack.manifest.rules_version, 2);
        const auto played =
            replay_walkthroughs(pack.content, read_text(frozen("../rules_2/walkthrough.json")), "")
                .value_or(WalkthroughReplay())
                .value();
        QVERIFY(played.same_content && played.same_rules && played.findings.empty());
        std::uint64_t checksums = 0;
        for (const auto& boss : pack.content.records(Boss::kind())) {
            Playthrough run(CastPlan::for_boss(pack.content, boss, {.gear = boss->as<Boss>().loadout}), 2026);
            const std::array actions{Action::block(0), Action::yank(Yank::toward_centre),
                                     Action::yank(Yank::toward_angler)};
            for (std::size_t tick = 0; run.apply(Input::tick()); ++tick) {
                if (tick % 100 == 0) {
                    std::ignore = run.apply(Input::act(actions.at(tick % actions.size()).code()));
                }
            }
            checksums ^= run.checksum();
        }
        QCOMPARE(checksums, 6511664629409293297U);
    }

    void rules_version_1_plays_the_same_run() {
        auto run = cast_at(load_pack(frozen("game.creelpack")).value().content, "reef", 2026);
        zigzag(run);
        QCOMPARE(run.cast().score, 55);
        QCOMPARE(run.checksum(), 2598965944866078315U);
    }
};

CREEL_SUITE(ReleasedTest);

} // namespace creel::test

#include "released_test.moc"
