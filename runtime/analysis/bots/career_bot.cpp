#include "runtime/analysis/bots/career_bot.h"

#include "content/model/kinds/boss.h"
#include "content/model/name_of.h"
#include "content/model/support/in_parallel.h"
#include "runtime/analysis/bosses/prover.h"
#include "runtime/analysis/bots/bot_attempts.h"
#include "runtime/analysis/career/career_memory.h"
#include "runtime/analysis/career/market.h"
#include "runtime/analysis/career/walkthrough.h"
#include "runtime/core/ticks.h"

#include <algorithm>

namespace creel {
namespace {

/// Keeps a person's time, and the milestones.
void note_in(CareerReport& report, const Snapshot& content, std::set<std::string>& quests_done,
             const CareerInput& input, const CareerLog& log) {
    using News = CareerEvent::Type;
    if (input.type == CareerInput::Type::cast) {
        if (report.stints.empty() || report.stints.back().spot != input.id) {
            report.stints.push_back({input.id, report.minutes});
        }
        ++report.stints.back().casts;
    }

    report.minutes += minutes_an_input + (input.recording.ticks / (60.0 * ticks_per_second));
    report.casts += input.type == CareerInput::Type::cast ? 1 : 0;
    const auto reach = [&report](Milestone::Type type, const std::string& id) {
        report.milestones.push_back({type, id, report.casts, report.minutes});
    };
    for (const auto& event : log) {
        if (event.type == News::tier) {
            reach(Milestone::Type::tier, std::to_string(event.amount));
        } else if (event.type == News::caught_boss) {
            reach(Milestone::Type::boss, event.id);
        } else if (event.type == News::handed_in && quests_done.insert(event.id).second) {
            reach(Milestone::Type::quest, event.id);
        } else if (event.type == News::got_gear) {
            report.gear_minutes.emplace(event.id, report.minutes);
            if (content.find(Gear::kind(), event.id)->as<Gear>().slot == GearSlot::rod) {
                reach(Milestone::Type::rod, event.id);
            }
        } else if (event.type == News::earned && event.sums.money > 0) {
            report.money[input.type].earned += event.sums.money;
        } else if (event.type == News::spent && event.sums.money > 0) {
            report.money[input.type].spent += event.sums.money;
        }
    }
}

/// The setback that the graph blames most directly, and among those a boss's.
Message stuck_words(const Traveller& traveller, const std::vector<Setback>& setbacks, int casts) {
    const auto worst = std::ranges::max_element(setbacks, {}, [](const Setback& setback) {
        return std::pair(setback.was_due, &setback.goal->kind() == &Boss::kind());
    });
    return {phrase("The bot is stuck at %1, in tier %2, after %3 (cast|casts). %4"),
            {traveller.status().place().name, traveller.career().tier, casts,
             worst == setbacks.end() ? Message()
                                     : Message(phrase("It could not get to %1. %2"),
                                               {worst->goal->name(), worst->stop.words()})}};
}

} // namespace

struct CareerBot::Plan {
    Snapshot content;
    BotSkill skill;
    Prover* prover;
    Needs needs;
    /// It tells in which order the goals can be had, and what is too scarce to spend on a whim.
    CareerProof proof;
    std::unique_ptr<LookaheadPool> lookaheads = std::make_unique<LookaheadPool>();
};

std::optional<CareerBot> CareerBot::prepare(const Snapshot& content, BotSkill skill, Prover& prover,
                                            const Progress& progress) {
    auto plan = std::make_shared<Plan>(Plan{content, skill, &prover, Needs::of(content)});

    auto proof =
        prove_career(content, Reach(plan->needs), prover, prover.career().odds, {}, nullptr, progress);
    if (!proof) {
        return std::nullopt;
    }
    plan->proof = std::move(*proof);
    CareerBot bot;
    bot.plan_ = std::move(plan);
    return bot;
}

std::optional<CareerReport> CareerBot::play(std::uint32_t seed, const Progress& progress) const {
    const auto& content = plan_->content;
    const auto& proof = plan_->proof;
    const auto bosses = content.records(Boss::kind()).size();
    const auto goals = bosses > 0 ? bosses : content.records(Quest::kind()).size();
    BotAttempts attempts(plan_->skill, plan_->prover->career().odds_of(plan_->skill), *plan_->lookaheads);
    CareerReport report;
    std::set<std::string> quests_done;
    std::size_t done = 0;
    Traveller traveller(content, seed, [&](const CareerInput& input, const CareerLog& log) {
        note_in(report, content, quests_done, input, log);
        return proceed(progress, done, goals);
    });
    report.run.career = traveller.career();
    for (const auto& id : traveller.career().inventory.owned) {
        report.gear_minutes[id] = 0;
    }
    Planner planner(plan_->needs, traveller, attempts, *plan_->prover, proof.itinerary);
    for (bool goes_on = true; done < goals && goes_on;) {
        go_shopping(traveller, proof.scarce);
        goes_on = planner.advance();
        done = bosses > 0 ? traveller.career().bosses.size() : traveller.career().quests_done.size();
    }
    if (traveller.is_cancelled()) {
        return std::nullopt;
    }
    report.finished = done == goals;
    report.stuck = report.finished ? std::nullopt
                                   : std::optional(stuck_words(traveller, planner.setbacks(), report.casts));
    report.run.inputs = traveller.inputs();
    return report;
}

std::optional<std::vector<CareerReport>> CareerBot::play_many(std::uint32_t first_seed, std::size_t count,
                                                              const Progress& progress) const {
    std::vector<CareerReport> reports(count);
    const auto play_one = [&](std::size_t index, const Progress& goes_on) {
        reports[index] =
            play(first_seed + static_cast<std::uint32_t>(index), goes_on).value_or(CareerReport());
        reports[index].run = {};
    };
    return each_in_parallel(count, play_one, progress) ? std::optional(std::move(reports)) : std::nullopt;
}

std::optional<CareerReport> play_career(const Snapshot& content, BotSkill skill, std::uint32_t seed,
                                        const Progress& progress) {
    Prover prover;
    const auto bot = CareerBot::prepare(content, skill, prover, part_of(progress, 0, 1, 4));
    return bot ? bot->play(seed, part_of(progress, 1, 4, 4)) : std::nullopt;
}

Message milestone_words(const Snapshot& content, const Milestone& milestone) {
    if (milestone.type == Milestone::Type::tier) {
        return {phrase("Tier %1"), {milestone.id}};
    }
    const auto& kind = milestone.type == Milestone::Type::rod     ? Gear::kind()
                       : milestone.type == Milestone::Type::quest ? Quest::kind()
                                                                  : Boss::kind();
    return {{"%1"}, {name_of(content, kind, milestone.id)}};
}

} // namespace creel
