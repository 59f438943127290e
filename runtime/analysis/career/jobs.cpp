#include "runtime/analysis/career/jobs.h"

#include "content/model/fish_at.h"
#include "content/model/kinds/boss.h"
#include "content/model/name_of.h"
#include "runtime/analysis/bosses/prover.h"
#include "runtime/analysis/career/input_words.h"
#include "runtime/analysis/career/lucky_play.h"
#include "runtime/analysis/odds/dice_odds.h"

#include <algorithm>

namespace creel {
namespace {

using Do = CareerInput::Type;

bool is_special_bait(const Snapshot& content, const std::string& bait) {
    return content.find(Bait::kind(), bait)->as<Bait>().type == BaitType::special;
}

double search_chance(const Circumstances& circumstances, const std::string& zone_id,
                     const std::string& bait) {
    const auto zone = circumstances.content.find(BaitTable::kind(), zone_id);
    const auto search =
        Search::of(zone->as<BaitTable>(), Tackle::of(circumstances.content, circumstances.angler));
    const Career dressed{.skill = circumstances.angler.skill, .gear = circumstances.angler.gear};
    const bool has_room = CareerStatus(circumstances.content, dressed).bait_slots() > 0;
    const auto odds = odds_of_search(search);
    double chance = 0;
    for (std::size_t index = 0; index < search.baits.size(); ++index) {
        if (!has_room && !is_special_bait(circumstances.content, search.baits[index].result)) {
            return 0;
        }
        chance += search.baits[index].result == bait ? odds.success * odds.entries[index] : 0;
    }
    return chance;
}

Tournament tournament_with(const Snapshot& content, const std::string& rival, const Angler& angler) {
    return Tournament::of(CareerStatus(content, Career()).rules().dice,
                          content.find(Rival::kind(), rival)->as<Rival>(), Tackle::of(content, angler));
}

double boss_chance(const Circumstances& circumstances, const std::string& id) {
    const auto boss = circumstances.content.find(Boss::kind(), id);
    const auto fight = FightSetup::with_boss(circumstances.content, boss, circumstances.angler);
    if (circumstances.odds.line_for(fight, false).empty()) {
        return 0;
    }
    // A fight that is too large to solve has a finding of its own.
    const auto solution =
        circumstances.prover.solve(fight, static_cast<std::size_t>(boss->as<Boss>().max_states));
    return solution ? solution->win_probability : 1;
}

} // namespace

Done Jobs::fish_for(const CatchGoal& catch_goal, Message words, std::function<double()> left) {
    Job job{.words = words,
            .left = std::move(left),
            .counts_successes = catch_goal.prize == CatchGoal::Prize::catches,
            .prepare = [this] { return recover(); },
            .try_once = [&](const Way& way) { return cast(way, catch_goal); },
            .hopeless = {phrase("%1 failed: no cast within reach can do it, with any tackle to be had."),
                         {words}}};
    job.yield = [catch_goal](const Circumstances& circumstances) {
        const auto plan =
            CastPlan::of(circumstances.content, circumstances.content.find(Spot::kind(), circumstances.spot),
                         circumstances.angler);
        return circumstances.odds.yield(circumstances.content, plan, catch_goal, circumstances.bold,
                                        circumstances.enough);
    };
    for (const auto& spot : job.left() > 0 ? spots_for(catch_goal) : std::vector<RecordPtr>()) {
        add_ways(catch_goal, spot, job.ways);
    }
    return tries_.carry_out(std::move(job));
}

Done Jobs::search_for(const RecordPtr& zone, const std::string& bait) {
    const auto& box = traveller_.career().inventory.baits;
    const Message words(phrase("Finding %1 at %2"), {name_of(content_, Bait::kind(), bait), zone->name()});
    Job job{
        .words = words,
        .left = [&box, &bait, had = count_in(box, bait)] { return count_in(box, bait) > had ? 0.0 : 1.0; },
        .ways = {way_at(traveller_.place_with(BaitTable::kind(), zone->id()))},
        .yield = [zone = zone->id(), bait](
                     const Circumstances& circumstances) { return search_chance(circumstances, zone, bait); },
        .hopeless = {phrase("%1 failed: no search can succeed, with any tackle to be had."), {words}}};
    job.try_once = [&](const Way& /*way*/) {
        CareerInput input{Do::search, zone->id()};
        Done done;
        // A full box refuses a search.
        for (const auto& [spare, bites] : std::map(box)) {
            if (done && spare != bait && spare != traveller_.career().bait &&
                !is_special_bait(content_, spare) && refusal(traveller_.status(), input)) {
                done = traveller_.take(Do::discard, spare);
            }
        }
        if (attempts_.chooses_luck()) {
            input.chosen_luck = lucky_search(
                Search::of(zone->as<BaitTable>(), Tackle::of(content_, traveller_.status().angler())), bait);
        }
        return done.and_then([&] { return traveller_.take(input); });
    };
    return tries_.carry_out(std::move(job));
}

Done Jobs::win_matches(const RecordPtr& rival, int count) {
    const auto wins = [this, &rival] { return count_in(traveller_.career().rival_wins, rival->id()); };
    const Message words(phrase("Beating %1"), {rival->name()});
    Job job{.words = words,
            .left = [&wins, goal = wins() + count] { return 1.0 * (goal - wins()); },
            .ways = {way_at(traveller_.place_with(Rival::kind(), rival->id()))},
            .prepare = [&] { return supplier_.earn_money(rival->as<Rival>().stake); },
            .hopeless = {phrase("%1 failed: no roll wins the match, with any tackle to be had."), {words}}};
    job.yield = [id = rival->id()](const Circumstances& circumstances) {
        return odds_of_match(tournament_with(circumstances.content, id, circumstances.angler)).win;
    };
    job.try_once = [&](const Way& /*way*/) {
        const auto tournament = tournament_with(content_, rival->id(), traveller_.status().angler());
        return traveller_.take(
            {Do::challenge, rival->id(), {}, attempts_.chooses_luck() ? lucky_match(tournament) : nullptr});
    };
    return tries_.carry_out(std::move(job));
}

Done Jobs::catch_boss(const RecordPtr& boss) {
    const auto& fields = boss->as<Boss>();
    const auto& career = traveller_.career();
    const Message words(phrase("Catching %1"), {boss->name()});
    Way way{.place = traveller_.place_with(Spot::kind(), fields.spot),
            .spot = content_.find(Spot::kind(), fields.spot),
            .occasion = traveller_.now(),
            .landing = Landing::tile,
            .kept = fields.loadout,
            .outfit = tries_.outfitter().usual(Landing::tile, fields.loadout)};
    way.outfit.bait = fields.bait;
    Job job{
        .words = words,
        .left = [&] { return career.bosses.contains(boss->id()) ? 0.0 : 1.0; },
        .yield =
            [id = boss->id()](const Circumstances& circumstances) { return boss_chance(circumstances, id); },
        .try_once = [this](const Way& chosen) { return cast(chosen, {}); },
        .hopeless = {phrase("%1 failed: no play wins the fight with its loadout, whatever else is carried."),
                     {words}}};
    // A bot first tries as a player would: with all its best gear, and without knowing the answer.
    while (!attempts_.chooses_luck() && job.left() > 0 &&
           count_in(career.boss_losses, boss->id()) < losses_to_learn && tries_.get_ready(job, way) &&
           cast(way, {})) {
    }
    auto loadout_alone = way;
    loadout_alone.outfit.gear = tries_.outfitter().bare(fields.loadout).gear;
    job.ways = {loadout_alone, way};
    auto done = tries_.carry_out(job);
    // The rules can say why a loadout cannot be carried.
    if (auto ready = done || tries_.outfitter().fits(way.outfit) ? Done() : tries_.get_ready(job, way);
        !ready) {
        return ready;
    }
    return done;
}

Done Jobs::sell() {
    const auto outpost =
        traveller_.career().inventory.catches.empty()
            ? nullptr
            : traveller_.nearest([](const Record& place) { return place.as<Place>().is_outpost(); });
    return outpost ? traveller_.go(outpost).and_then([this] { return traveller_.take(Do::sell); }) : Done();
}

std::vector<RecordPtr> Jobs::spots_for(const CatchGoal& catch_goal) const {
    if (!catch_goal.goal.spot.empty()) {
        return {content_.find(Spot::kind(), catch_goal.goal.spot)};
    }
    if (const auto& named = catch_goal.drops.empty() ? catch_goal.goal.fish : catch_goal.drops;
        !named.empty()) {
        const auto naming = content_.records_naming(Spot::kind(), named);
        return {naming.begin(), naming.end()};
    }
    // In a large world, the far spots are looked at only when the near ones will not do.
    const std::size_t most = tries_.effort() == Effort::plain ? 16 : content_.records(Spot::kind()).size();
    std::vector<RecordPtr> spots;
    traveller_.nearest([&](const Record& place) {
        for (const auto& id : place.as<Place>().spots) {
            spots.push_back(content_.find(Spot::kind(), id));
        }
        return spots.size() >= most;
    });
    return spots;
}

void Jobs::add_ways(const CatchGoal& catch_goal, const RecordPtr& spot, std::vector<Way>& ways) {
    const auto landing = spot->as<Spot>().landing;
    Way now{.place = traveller_.place_with(Spot::kind(), spot->id()),
            .spot = spot,
            .occasion = traveller_.now(),
            .landing = landing};
    if (!now.place || spot->as<Spot>().fish.empty()) {
        return;
    }
    if (!catch_goal.masters.empty()) {
        now.kept.push_back(catch_goal.masters);
    }
    if (const auto fish = fish_at(content_, spot->as<Spot>(), catch_goal.goal.fish);
        fish && landing == Landing::tile && traveller_.status().owns(fish->as<Fish>().tile.needs)) {
        now.kept.push_back(fish->as<Fish>().tile.needs);
    }
    now.outfit = tries_.outfitter().usual(landing, now.kept);
    now.outfit.bold = catch_goal.is_choosy();
    const auto bound_at = [&](const Occasion& occasion) {
        return bound_of(catch_goal, spot, tries_.outfitter().angler_in(now.outfit, *now.place, occasion));
    };
    now.bound = bound_at(now.occasion);
    std::vector<Way> others;
    const Occasions occasions(content_, listed_fish(content_, spot->as<Spot>()));
    for (const auto& occasion : occasions.all()) {
        if (occasions.are_alike(occasion, now.occasion)) {
            now.occasion = occasion;
            continue;
        }
        auto& later = others.emplace_back(now);
        later.occasion = occasion;
        later.bound = bound_at(occasion);
        // The clock is worth waiting for only where it makes a great difference.
        now.suits_any_time = now.suits_any_time && later.bound > now.bound / 2;
        later.suits_any_time = false;
        later.bound *= now.bound > later.bound / 2 ? 0.5 : 1;
    }
    constexpr std::size_t most_others = 6;
    std::ranges::stable_sort(others, std::greater(), &Way::bound);
    others.resize(std::min(others.size(), most_others));
    ways.push_back(std::move(now));
    ways.insert(ways.end(), others.begin(), others.end());
}

double Jobs::bound_of(const CatchGoal& catch_goal, const RecordPtr& spot, const Angler& angler) const {
    const auto plan = CastPlan::until_the_bite(content_, spot, angler);
    double sum = 0;
    double most = 0;
    for (const auto& bite : bites_for(content_, plan, catch_goal)) {
        sum += bite.chance * bite.worth;
        most = std::max(most, bite.worth);
    }
    return plan.hooking == Hooking::dive ? std::min(sum, most * plan.column.rules.max_catch) : sum;
}

Done Jobs::recover() {
    // A defeat loses the catch, so a hurt angler sells it too.
    constexpr std::size_t heavy_creel = 100;
    const auto& inventory = traveller_.career().inventory;
    const auto& status = traveller_.status();
    const bool is_hurt = 3 * inventory.wounds > level_figures(status.rules().duel, status.level()).hp;
    auto done = is_hurt || inventory.catches.size() > heavy_creel ? sell() : Done();
    if (const auto bed = is_hurt
                             ? traveller_.nearest([](const Record& place) { return place.as<Place>().bed; })
                             : nullptr) {
        done = done.and_then([&] { return traveller_.go(bed); }).and_then([this] {
            return traveller_.take(Do::sleep);
        });
    }
    return done;
}

Done Jobs::hook_spare_bait(const CatchGoal& catch_goal, const RecordPtr& spot) {
    auto angler = traveller_.status().angler();
    auto best = bound_of(catch_goal, spot, angler);
    std::string chosen;
    for (const auto& [bait, bites] : traveller_.career().inventory.baits) {
        angler.bait = bait;
        if (const auto bound = is_special_bait(content_, bait) ? 0 : bound_of(catch_goal, spot, angler);
            bound > best) {
            best = bound;
            chosen = bait;
        }
    }
    return chosen.empty() ? Done() : traveller_.take(Do::hook, chosen);
}

Done Jobs::cast(const Way& way, const CatchGoal& catch_goal) {
    const auto& status = traveller_.status();
    // A walkthrough's odds must not rest on bait that runs out.
    auto done = attempts_.chooses_luck() || !way.outfit.bait.empty() || !catch_goal.is_choosy()
                    ? Done()
                    : hook_spare_bait(catch_goal, way.spot);
    const auto attempt = [&] {
        return attempts_.cast(status, CastPlan::of(content_, way.spot, status.angler()), catch_goal,
                              way.outfit.bold);
    };
    auto input = attempt();
    if (done && !input &&
        !Occasions(content_, listed_fish(content_, way.spot->as<Spot>()))
             .are_alike(traveller_.now(), way.occasion)) {
        done = traveller_.go(way.place, *way.spot, way.occasion).and_then([&] {
            return tries_.outfitter().put_on(way.outfit);
        });
        input = attempt();
    }
    if (done && !input) {
        return stop(
            {phrase("No luck was found under which a cast at %1 lands what is needed."), {way.spot->name()}});
    }
    return done.and_then([&] { return traveller_.take(*input); });
}

Way Jobs::way_at(const RecordPtr& place) {
    // What is carried mostly does.
    return {.place = place, .outfit = tries_.outfitter().bare(traveller_.career().gear)};
}

} // namespace creel
