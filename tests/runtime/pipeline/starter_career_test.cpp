#include "content/model/kinds/boss.h"
#include "content/model/kinds/quest.h"
#include "content/starter/starter.h"
#include "runtime/pipeline/saves/save_file.h"
#include "tests/support/suite.h"
#include "tests/support/valley.h"

namespace creel::test {
namespace {

using Do = CareerInput::Type;

/// Plays the starter by a fixed plan. At the end of each journey it saves, and goes on from the file.
class ScriptedAngler {
public:
    explicit ScriptedAngler(const QString& save) : save_(save) {
        game_.bot = BotSkill::average;
        game_.must(Do::play_in_turns);
    }

    Played& game() { return game_; }

    void do_quest(const std::string& id, const std::string& spot) {
        const auto giver = place_with(&Place::quests, id);
        go(giver);
        game_.must(Do::accept, id);
        fish_until(spot, [&] { return game_.status().is_complete(*game_.content.find(Quest::kind(), id)); });
        go(giver);
        game_.must(Do::hand_in, id);
    }

    /// Earns the money and the mastery at the spot.
    void buy(const std::vector<std::string>& gear, const std::string& shop, const std::string& spot) {
        for (const auto& id : gear) {
            repeat_until(
                "buying " + id,
                [&] {
                    go(shop);
                    game_.attempt(Do::sell);
                    return game_.attempt(Do::buy_gear, id).isEmpty();
                },
                [&] {
                    go(place_with(&Place::spots, spot));
                    game_.fish(spot, 5);
                });
        }
    }

    void catch_boss(const std::string& id) {
        const auto& boss = game_.content.find(Boss::kind(), id)->as<Boss>();
        go(place_with(&Place::spots, boss.spot));
        repeat_until(
            id, [&] { return game_.career.bosses.contains(id); },
            [&] {
                for (const auto& piece : boss.loadout) {
                    // A later piece of the same line serves as well.
                    if (game_.status()
                            .carried(game_.content.find(Gear::kind(), piece)->as<Gear>().slot)
                            .empty()) {
                        game_.must(Do::equip, piece);
                    }
                }
                if (game_.attempt(Do::hook, boss.bait).isEmpty()) {
                    game_.fish(boss.spot);
                } else {
                    game_.must(Do::search, game_.status().place().bait_tables.front());
                }
            });
        game_.must(Do::hook);
    }

    void go(const std::string& place) {
        if (game_.career.place != place) {
            game_.must(Do::travel, place);
        }
        if (!save_.store({game_.career})) {
            throw std::runtime_error("cannot save");
        }
        game_.career = save_.load().saved.value_or(SavedGame()).career;
        adapt(game_.content, game_.career, game_.log);
    }

private:
    static void repeat_until(const std::string& aim, const std::function<bool()>& is_done,
                             const std::function<void()>& attempt) {
        for (int attempts = 0; !is_done(); ++attempts) {
            if (attempts == 200) {
                throw std::runtime_error("stuck at " + aim);
            }
            attempt();
        }
    }

    void fish_until(const std::string& spot, const std::function<bool()>& is_done) {
        repeat_until(spot, is_done, [&] {
            if (const auto place = place_with(&Place::spots, spot); game_.career.place != place) {
                go(place);
            }
            game_.fish(spot);
        });
    }

    std::string place_with(std::vector<std::string> Place::* list, const std::string& id) const {
        for (const auto& place : game_.content.records(Place::kind())) {
            if (std::ranges::count(place->as<Place>().*list, id) > 0) {
                return place->id();
            }
        }
        throw std::invalid_argument(id);
    }

    Played game_{starter_project(), 2026};
    SaveFile save_;
};

} // namespace

class StarterCareerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void the_starter_is_played_from_a_new_game_to_its_last_boss_and_replays() {
        const Sandbox sandbox;
        ScriptedAngler angler(sandbox.beside("game.save"));
        auto& game = angler.game();

        angler.do_quest("first_fish", "heron_bend");
        angler.do_quest("a_clean_fight", "heron_bend");
        angler.catch_boss("old_mossback");
        angler.do_quest("they_bite_back", "yugurt_lake");
        angler.do_quest("sea_legs", "deep_hook");
        angler.buy({"waxed_line", "hazel_rod", "wooden_reel"}, "millbridge", "heron_bend");
        angler.do_quest("the_weir_count", "willow_weir");
        angler.catch_boss("the_miller");
        QCOMPARE(game.career.tier, 2);

        angler.buy({"greenheart_rod", "twin_hurdles", "braided_line", "brass_reel"}, "stonefold",
                   "alder_fork");
        angler.do_quest("both_branches", "alder_fork");
        angler.catch_boss("the_lodger");
        angler.do_quest("the_cress_thief", "alder_fork");
        angler.catch_boss("the_gardener");
        angler.do_quest("cold_light", "the_trench");
        angler.do_quest("still_water", "glass_pool");
        angler.buy({"split_cane_rod"}, "stonefold", "glass_pool");
        angler.catch_boss("the_pale_lady");
        angler.do_quest("still_life", "glass_pool");
        angler.catch_boss("the_bailiff");
        QCOMPARE(game.career.tier, 3);

        angler.buy({"lancewood_rod", "wire_trace", "geared_reel"}, "high_camp", "the_gorge");
        angler.do_quest("heavy_water", "the_gorge");
        angler.catch_boss("the_anvil");
        angler.do_quest("below_decks", "the_wreck");
        angler.catch_boss("the_stoker");
        angler.buy({"kingfisher_rod"}, "high_camp", "the_gorge");
        angler.do_quest("the_old_lock", "the_source");
        angler.catch_boss("the_turnkey");
        angler.do_quest("the_last_lesson", "the_source");
        QVERIFY(!game.status().is_finished());
        angler.catch_boss("the_river_king");
        QCOMPARE(game.logged(CareerEvent::Type::finished), 1);

        Played unbroken(starter_project(), 2026);
        for (const auto& input : game.inputs) {
            unbroken.must(input);
        }
        QVERIFY(unbroken.career == game.career);
    }
};

CREEL_SUITE(StarterCareerTest);

} // namespace creel::test

#include "starter_career_test.moc"
