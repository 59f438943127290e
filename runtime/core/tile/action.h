#pragma once

#include "runtime/core/tile/fight_state.h"

namespace creel {

/// The one thing that the angler does in a beat.
struct Action {
    enum class Type : std::uint8_t { wait, yank, combo, block };

    Type type = Type::wait;
    Yank first = {};
    /// Of a combo.
    Yank second = {};
    /// A position in the fight's points.
    std::uint8_t point = 0;

    static Action wait() { return {}; }
    static Action yank(Yank kind) { return {.type = Type::yank, .first = kind}; }
    static Action combo(Yank first, Yank second) {
        return {.type = Type::combo, .first = first, .second = second};
    }
    static Action block(std::size_t point) {
        return {.type = Type::block, .point = static_cast<std::uint8_t>(point)};
    }

    /// As one number, for inputs and the move log.
    int code() const;
    /// None for a number that is no action's code.
    static std::optional<Action> from_code(int code);

    bool is_yank() const { return type == Type::yank || type == Type::combo; }
    bool operator==(const Action&) const = default;
};

/// Whether a combo may have this kind as one of its two parts.
constexpr bool combines(Yank kind) {
    return kind < Yank::combo;
}

/// Why the action is not allowed in this state, if it is not.
std::optional<Phrase> refusal(const FightSetup& fight, const FightState& state, const Action& action);

/// Every action that the fight allows in some state: waiting, then yanks, combos and blocks.
std::vector<Action> all_actions(const FightSetup& fight);

} // namespace creel
