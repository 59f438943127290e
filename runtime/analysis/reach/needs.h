#pragma once

#include "content/model/kinds/cost.h"
#include "content/model/snapshot.h"

#include <bitset>
#include <unordered_map>

namespace creel {

/// The currencies in the order of their enum, and then experience.
inline constexpr std::size_t purse_count = all_currencies.size() + 1;
inline constexpr std::size_t xp_purse = all_currencies.size();
using Amounts = std::array<std::int64_t, purse_count>;

/// A position in the graph's needs.
using NeedId = std::size_t;

/// Something that play can come to have, such as a place, a fish or a tier. Once had, it stays.
struct Need {
    enum class Takes : std::uint8_t { all, any };
    enum class Payment : std::uint8_t {
        none,
        /// The price must be at hand, but is not spent.
        shown,
        once,
        again_and_again,
    };

    Takes takes = Takes::all;
    std::vector<NeedId> inputs;
    std::vector<NeedId> users;

    Payment payment = Payment::none;
    Amounts price{};
    /// What a purchase is for. Nobody pays for what they have.
    std::optional<NeedId> buys;
    Amounts income{};
    /// The purses that it fills as often as the player likes.
    std::bitset<purse_count> endless;

    /// The record that is had with it, if any.
    RecordPtr record;
    /// A place, a boss or a quest.
    bool is_goal = false;
    /// A place, or the roads to one.
    bool is_on_the_map = false;
    /// For a chain of needs. One without is left out.
    std::optional<Message> label;
    /// Why nothing gives it, should that be so.
    Message lack;
};

/// All that gates progress in some content, as a graph.
struct Needs {
    struct BossBait {
        NeedId boss = 0;
        /// A source of its bait that never runs dry.
        NeedId supply = 0;
    };

    std::vector<Need> all;
    std::vector<NeedId> goals;
    std::vector<BossBait> boss_baits;
    std::unordered_map<const Record*, NeedId> by_record;
    /// Owning a piece, and being allowed to carry it.
    std::vector<std::pair<RecordPtr, NeedId>> usable_gear;
    /// For each purse, a need that nothing uses, whose inputs are all that fills it.
    std::array<NeedId, purse_count> purses{};

    /// Makes it a need that takes nothing, for a goal that play has reached.
    void grant(NeedId id);

    /// The content must have a place, and no reference to what is missing.
    static Needs of(const Snapshot& content);
};

} // namespace creel
