#pragma once

#include "runtime/core/dice/shore.h"
#include "runtime/core/playthrough.h"

namespace creel {

/// One thing that the angler does in a career.
struct CareerInput {
    enum class Type : std::uint8_t {
        // `id` names the place, spot, gear, bait, quest, bait table, rival or size.
        travel,
        cast,
        sell,
        buy_gear,
        buy_bait,
        equip,
        unequip,
        /// Without an id, the hook is left bare.
        hook,
        discard,
        train,
        accept,
        hand_in,
        search,
        challenge,
        /// Until the next dawn or dusk.
        sleep,
        /// Without an id, any size may bite.
        cap_size,
        play_in_turns,
        play_in_real_time,
    };

    Type type = Type::travel;
    std::string id;
    /// How a cast was played. Its seed is the career's next, whatever this says. One that stops short is
    /// given up.
    Recording recording;
    /// A walkthrough's, for a cast, a search or a match.
    ChosenLuckPtr chosen_luck;

    bool operator==(const CareerInput&) const = default;
};

struct CareerEvent {
    enum class Type : std::uint8_t {
        arrived,
        /// `sums` were gained.
        earned,
        spent,
        got_gear,
        /// `amount` is in bites.
        got_bait,
        /// `id` is a fish, caught for the first time.
        discovered,
        /// `amount` is the piece's mastery so far.
        practised,
        /// `amount` is the quest's count so far.
        progressed,
        handed_in,
        caught_boss,
        /// `id` is the place whose bed the angler woke in.
        defeated,
        // `amount` is the new figure.
        tier,
        level,
        skill,
        favour,
        searched,
        matched,
        slept,
        /// The last boss was caught.
        finished,
    };

    Type type = Type::arrived;
    std::string id;
    std::int64_t amount = 0;
    Cost sums;
    /// The rolls of a search, and of a match.
    Find find;
    Match match;
};

using CareerLog = std::vector<CareerEvent>;

} // namespace creel
