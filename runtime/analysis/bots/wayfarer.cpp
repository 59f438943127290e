#include "runtime/analysis/bots/wayfarer.h"

#include "content/model/kinds/quest.h"
#include "content/model/kinds/spot.h"
#include "runtime/analysis/bots/bot.h"
#include "runtime/analysis/bots/loadouts.h"
#include "runtime/core/career/step.h"
#include "runtime/core/ticks.h"

#include <algorithm>
#include <limits>

namespace creel {
namespace {

/// What a person takes to read a screen and press a button.
constexpr double minutes_an_input = 4.0 / 60;
constexpr double ticks_a_minute = 60.0 * ticks_per_second;

} // namespace

Wayfarer::Wayfarer(const Snapshot& content, BotSkill skill, std::uint32_t seed)
    : content_(content), talent_(Talent::of(skill)) {
    CareerLog log;
    career_ = start_career(content, seed, log);
    report_.run.career = career_;
}

void Wayfarer::dress_for(const Record& spot, const std::vector<std::string>& asked) {
    std::vector<RecordPtr> usable;
    for (const auto& id : career_.fortune.owned) {
        const auto piece = content_.find(Gear::kind(), id);
        const auto line = lineage(content_, piece);
        const auto is_displaced = [&](const std::string& other) {
            const auto wanted = content_.find(Gear::kind(), other);
            return wanted->as<Gear>().slot == piece->as<Gear>().slot && std::ranges::count(line, wanted) == 0;
        };
        if (!standing_.lacks(piece->as<Gear>().requirements) && std::ranges::none_of(asked, is_displaced)) {
            usable.push_back(piece);
        }
    }
    for (const auto& id :
         best_loadout(content_, usable, asked.empty() ? spot.as<Spot>().landing : Landing::tile)) {
        attempt(Do::equip, id);
    }
}

void Wayfarer::cast(const RecordPtr& spot) {
    constexpr int most_beats_ahead = 12;
    const auto plan = CastPlan::of(content_, spot, standing_.angler());
    auto talent = talent_;
    talent.beats_ahead =
        std::min(most_beats_ahead,
                 talent.beats_ahead + (plan.boss ? count_in(career_.boss_losses, plan.boss->id()) : 0));
    MoveLog log;
    CareerInput input{Do::cast, spot->id()};
    std::pair setting(spot, plan.angler);
    setting.second.fortune = {};
    if (std::exchange(setting_, setting) != setting) {
        memory_.clear();
    }
    Bot bot(plan, talent, std::move(memory_));
    const auto played = bot.play(standing_.next_seed(), log, &input.recording);
    memory_ = std::move(bot).take_memory();

    ++report_.casts;
    report_.minutes += played.tick / ticks_a_minute;
    if (!plan.boss) {
        auto& takings = takings_[spot->id()];
        ++takings.casts;
        takings.ticks += played.tick;
        for (const auto& caught : played.landed) {
            takings.coins += price_of(plan, played, caught) + caught.bounty;
        }
    }
    take(input);
}

double Wayfarer::pay_of(const std::string& spot) const {
    constexpr int enough_casts = 6;
    const auto known = takings_.find(spot);
    if (known == takings_.end() || known->second.casts < enough_casts) {
        return std::numeric_limits<double>::max();
    }
    const auto& [casts, coins, ticks] = known->second;
    return static_cast<double>(coins) /
           ((static_cast<double>(ticks) / ticks_a_minute) + (casts * minutes_an_input));
}

bool Wayfarer::take(const CareerInput& input) {
    CareerLog log;
    if (!step(content_, career_, input, log)) {
        return false;
    }
    report_.run.inputs.push_back(input);
    report_.minutes += minutes_an_input;
    for (const auto& event : log) {
        note(event);
    }
    return true;
}

void Wayfarer::note(const CareerEvent& event) {
    using News = CareerEvent::Type;
    const auto reach = [this](Milestone::Type type, const std::string& id) {
        report_.milestones.push_back({type, id, report_.casts, report_.minutes});
        last_gain_ = report_.casts;
    };
    if (event.type == News::tier) {
        reach(Milestone::Type::tier, std::to_string(event.amount));
    } else if (event.type == News::caught_boss) {
        reach(Milestone::Type::boss, event.id);
    } else if (event.type == News::handed_in && count_in(career_.quests_done, event.id) == 1) {
        reach(Milestone::Type::quest, event.id);
    } else if (event.type == News::got_gear &&
               content_.find(Gear::kind(), event.id)->as<Gear>().slot == GearSlot::rod) {
        reach(Milestone::Type::rod, event.id);
    } else if (event.type == News::got_gear) {
        last_gain_ = report_.casts;
    }
    // A new tier's gear changes what each spot pays.
    if (event.type == News::tier) {
        takings_.clear();
    }
}

} // namespace creel
