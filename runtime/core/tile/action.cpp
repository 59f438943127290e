#include "runtime/core/tile/action.h"

namespace creel {
namespace {

constexpr int types = 4;
constexpr auto yank_count = static_cast<int>(all_yanks.size());

bool is_unlocked(const FightSetup& fight, const Action& action) {
    const auto& yanks = fight.yanks;
    switch (action.type) {
    case Action::Type::wait:
        return true;
    case Action::Type::yank:
        return action.first != Yank::combo && yanks.has(action.first);
    case Action::Type::combo:
        return yanks.has(Yank::combo) && action.first != action.second && combines(action.first) &&
               combines(action.second) && yanks.has(action.first) && yanks.has(action.second);
    case Action::Type::block:
        return action.point < fight.points.size();
    }
    return false;
}

} // namespace

int Action::code() const {
    const auto detail =
        type == Type::block ? point : static_cast<int>(first) + (yank_count * static_cast<int>(second));
    return static_cast<int>(type) + (types * detail);
}

std::optional<Action> Action::from_code(int code) {
    if (code < 0) {
        return std::nullopt;
    }
    const auto detail = code / types;
    const auto first = static_cast<Yank>(detail % yank_count);
    const std::array<Action, types> by_type{wait(), yank(first),
                                            combo(first, static_cast<Yank>(detail / yank_count % yank_count)),
                                            block(static_cast<std::size_t>(detail))};
    const auto& action = by_type.at(static_cast<std::size_t>(code % types));
    return action.code() == code ? std::optional(action) : std::nullopt;
}

std::optional<Phrase> refusal(const FightSetup& fight, const FightState& state, const Action& action) {
    if (!is_unlocked(fight, action)) {
        return action.is_yank() ? phrase("The gear does not allow that yank.")
                                : phrase("The gear does not unlock that block point.");
    }
    if (action.is_yank() && state.cooldown > 0) {
        return phrase("It is too soon for another yank.");
    }
    if (action.type == Action::Type::block && fight.points[action.point] == state.cell) {
        return phrase("The fish is on that block point.");
    }
    return std::nullopt;
}

std::vector<Action> all_actions(const FightSetup& fight) {
    std::vector<Action> actions{Action::wait()};
    for (const auto kind : all_yanks) {
        actions.push_back(Action::yank(kind));
    }
    for (const auto first : all_yanks) {
        for (const auto second : all_yanks) {
            actions.push_back(Action::combo(first, second));
        }
    }
    for (std::size_t point = 0; point < fight.points.size(); ++point) {
        actions.push_back(Action::block(point));
    }
    std::erase_if(actions, [&fight](const Action& action) { return !is_unlocked(fight, action); });
    return actions;
}

} // namespace creel
