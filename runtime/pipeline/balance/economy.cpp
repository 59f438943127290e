#include "runtime/pipeline/balance/economy.h"

#include "content/check/career_content.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/kinds/place.h"
#include "content/model/kinds/project.h"
#include "content/model/kinds/quest.h"
#include "content/model/kinds/rival.h"
#include "content/model/kinds/spot.h"
#include "runtime/analysis/bots/career_bot.h"
#include "runtime/analysis/bots/loadouts.h"
#include "runtime/analysis/bots/trial_refusal.h"
#include "runtime/analysis/odds/dice_odds.h"
#include "runtime/core/duel/spoils.h"

#include <algorithm>
#include <cmath>

namespace creel {
namespace {

constexpr int casts_for_an_income = 200;

/// What one try at a source brings on average.
struct Try {
    double minutes = minutes_an_input;
    double money = 0;
    double xp = 0;
    /// Matches won, or fish landed by their ids.
    std::map<std::string, double> counts;
    double perfect_share = 1;
};

Trial trial_of(const Snapshot& content, BotSkill bot, int tier, Landing landing) {
    return {
        .bot = bot, .gear = tier_loadout(content, tier, landing), .level = tier, .runs = casts_for_an_income};
}

Try cast_of(const Snapshot& content, const RecordPtr& spot, const Trial& trial, const Totals& totals) {
    Try cast{.minutes = minutes_an_input + (totals.figure(Metric::seconds).value / 60),
             .money = totals.figure(Metric::worth).value};
    const auto plan = CastPlan::of(content, spot, angler_of(content, trial));
    double landed = 0;
    for (std::size_t index = 0; index < totals.fish.size(); ++index) {
        const auto share = static_cast<double>(totals.landed[index]) / static_cast<double>(totals.runs);
        cast.counts[totals.fish[index]] = share;
        const auto won = plan.landing == Landing::duel
                             ? share * bounty(plan.duel_rules, plan.candidates()[index].fish->duel)
                             : 0;
        cast.money += won;
        cast.xp += won;
        landed += static_cast<double>(totals.landed[index]);
    }
    cast.perfect_share = static_cast<double>(totals.perfect) / std::max(1.0, landed);
    return cast;
}

Try match_of(const Snapshot& content, const Rival& rival, int tier) {
    constexpr double minutes_of_a_match = 2 * Match::roll_ms / 60'000.0;
    const auto tackle = Tackle::of(content, angler_of(content, trial_of(content, {}, tier, Landing::duel)));
    const auto odds = odds_of_match(Tournament::of(project_rules(content).dice, rival, tackle));

    return {minutes_an_input + minutes_of_a_match,
            odds.gain(rival, true),
            odds.win * rival.winnings(true).xp,
            {{"", odds.win}}};
}

/// The lowest tier that a place which lists the record asks for, or that the record does.
int tier_of(const Snapshot& content, const Record& record, std::vector<std::string> Place::* list, int own) {
    std::optional<int> lowest;
    for (const auto& place : content.records(Place::kind())) {
        if (const auto& fields = place->as<Place>(); std::ranges::count(fields.*list, record.id()) > 0) {
            lowest = std::min(lowest.value_or(fields.requirements.tier), fields.requirements.tier);
        }
    }
    return std::max({1, own, lowest.value_or(1)});
}

/// With what its tries bring by themselves, where they go best.
std::optional<Income> income_of_quest(const Snapshot& content, const RecordPtr& record,
                                      const std::vector<std::pair<Income, Try>>& tries) {
    const auto& quest = record->as<Quest>();
    const auto& goal = quest.goal;
    const auto tier = tier_of(content, *record, &Place::quests, quest.requirements.tier);
    std::optional<Income> best;
    for (const auto& [income, one] : tries) {
        const auto& source = *income.source;
        const bool suits = goal.rival.empty()
                               ? &source.kind() == &Spot::kind() &&
                                     (goal.spot.empty() ? income.tier <= tier : goal.spot == source.id())
                               : source.key() == RecordKey{&Rival::kind(), goal.rival};
        double counted = 0;
        for (const auto& [fish, share] : one.counts) {
            counted += suits && (goal.fish.empty() || goal.fish == fish)
                           ? share * (goal.perfect ? one.perfect_share : 1)
                           : 0;
        }
        if (counted > 0) {
            const auto needed = goal.count / counted;
            const auto minutes = (needed * one.minutes) + (2 * minutes_an_input);
            const Income paid{record, std::max(tier, income.tier),
                              (quest.reward.money + (needed * one.money)) / minutes,
                              (quest.reward.xp + (needed * one.xp)) / minutes};
            best = best && best->money >= paid.money ? best : paid;
        }
    }
    return best;
}

} // namespace

std::optional<std::vector<Income>> incomes_of(const Snapshot& content, BotSkill bot, Simulator& simulator,
                                              const Progress& progress, std::optional<int> gear_tier) {
    std::vector<std::pair<Income, Try>> tries;
    const auto add = [&tries](const RecordPtr& source, int tier, const Try& one) {
        tries.emplace_back(Income{source, tier, one.money / one.minutes, one.xp / one.minutes}, one);
    };
    const auto spots = content.records(Spot::kind());
    for (std::size_t index = 0; index < spots.size(); ++index) {
        const auto& spot = spots[index]->as<Spot>();
        const auto trial = trial_of(content, bot, gear_tier.value_or(spot.tier), spot.landing);
        if (spots[index]->is_draft() || trial_refusal(content, spots[index], trial)) {
            continue;
        }
        const auto totals =
            simulator.totals(content, spots[index], trial, part_of(progress, index, index + 1, spots.size()));
        if (!totals) {
            return std::nullopt;
        }
        add(spots[index], spot.tier, cast_of(content, spots[index], trial, *totals));
    }
    for (const auto& rival : content.records(Rival::kind())) {
        if (const auto tier = tier_of(content, *rival, &Place::rivals, rival->as<Rival>().requirements.tier);
            !rival->is_draft()) {
            add(rival, tier, match_of(content, rival->as<Rival>(), gear_tier.value_or(tier)));
        }
    }
    std::vector<Income> incomes;
    std::ranges::transform(tries, std::back_inserter(incomes), [](const auto& entry) { return entry.first; });
    for (const auto& quest : content.records(Quest::kind())) {
        if (const auto income = quest->as<Quest>().repeatable && !quest->is_draft()
                                    ? income_of_quest(content, quest, tries)
                                    : std::nullopt) {
            incomes.push_back(*income);
        }
    }
    std::ranges::stable_sort(incomes, {},
                             [](const Income& income) { return std::pair(income.tier, -income.money); });
    return incomes;
}

double median_money(std::span<const Income> incomes, int tier) {
    std::vector<double> paid;
    for (const auto& income : incomes) {
        if (income.tier == tier && income.money > 0) {
            paid.push_back(income.money);
        }
    }
    std::ranges::sort(paid);
    // Of two in the middle it takes the lesser, or one of two sources could never stand out.
    return paid.empty() ? 0 : paid[(paid.size() - 1) / 2];
}

bool check_economy(const Snapshot& content, Simulator& simulator, const Progress& progress, Report& report) {
    const auto shipped = playable_career(content);
    const auto incomes =
        shipped ? incomes_of(*shipped, BotSkill::average, simulator, progress) : std::vector<Income>();
    if (!incomes) {
        return false;
    }
    std::map<int, double> medians;
    for (const auto& income : *incomes) {
        const auto [median, is_new] = medians.try_emplace(income.tier);
        median->second = is_new ? median_money(*incomes, income.tier) : median->second;
        if (income.money > dominant_times * median->second) {
            report.add(
                income.source,
                {.code = codes::dominant_source,
                 .message = {
                     phrase(
                         "%1 pays %2 a minute, while the median of tier %3 is %4, so players will do little else. Make it pay less, or the others more."),
                     {income.source->name(), std::llround(income.money), income.tier,
                      std::llround(median->second)}}});
        }
    }
    return true;
}

} // namespace creel
