#pragma once

#include "content/model/kinds/rules.h"
#include "content/model/kinds/tactic.h"
#include "runtime/core/tackle.h"
#include "runtime/core/tile/board.h"

#include <bitset>

namespace creel {

class YankSet {
public:
    YankSet() = default;
    explicit YankSet(std::span<const Yank> kinds);

    bool has(Yank kind) const { return kinds_[static_cast<std::size_t>(kind)]; }
    void remove(Yank kind) { kinds_.reset(static_cast<std::size_t>(kind)); }
    bool operator==(const YankSet&) const = default;

private:
    std::bitset<all_yanks.size()> kinds_;
};

/// A temper, fitted to one board and one angler.
struct FittedTemper {
    int beat_ms = 0;
    /// A position in the board's grounds.
    int seeks = Ground::nowhere;
    int wander = 0;
    int pull = 0;
    int hide_regen = 0;
    YankSet immune;
    /// By ground. None, when the gear that it needs is not carried.
    std::bitset<256> tires_on;
    /// The gear that it needs and the angler lacks, if any.
    std::string lacks;
    int speed = 1;
    int drain = 0;

    bool operator==(const FittedTemper&) const = default;
};

/// Which of a fight's switches are on: a bit for each, from the lowest.
using SwitchMask = std::uint8_t;

/// A boss's phase, or the fish as it is before any.
struct FittedPhase {
    /// It holds at this stamina and below.
    int at_stamina = 0;
    /// By SwitchMask.
    std::vector<FittedTemper> tempers;
    std::string name;
    std::string text;

    bool operator==(const FittedPhase&) const = default;
};

struct FittedTrigger {
    Trigger::Event event = Trigger::Event::beat;
    /// 0 where the switch has no such trigger.
    int count = 0;
    int ground = Ground::nowhere;

    bool operator==(const FittedTrigger&) const = default;
};

struct FittedSwitch {
    std::string id;
    std::string name;
    std::string text;
    bool starts_on = false;
    FittedTrigger on;
    FittedTrigger off;

    bool operator==(const FittedSwitch&) const = default;
};

/// All that one tile fight depends on. It does not change while the fight runs.
struct FightSetup {
    std::shared_ptr<const Board> board;
    int stamina = 1;
    /// By `at_stamina`, from the lowest. The last is the fish's own.
    std::vector<FittedPhase> phases;
    /// The map's, and then the fish's.
    std::vector<FittedSwitch> switches;
    /// By SwitchMask, and then by a cell's own ground: the ground that it shows.
    std::vector<std::vector<std::uint8_t>> shown;
    /// Whether any tile carries the fish, and whether any becomes another.
    bool flows = false;
    bool wears = false;
    /// A beat that ends on this ground loses the fish. Only a proof has one.
    int forbidden = Ground::nowhere;
    int drain = 0;
    int snag_resist = 0;
    int line = 1;
    int cooldown = 0;
    int max_beats = 1;
    YankSet yanks;
    YankStyle yank_style = YankStyle::steer;
    int blocks = 0;
    /// The block points that are unlocked.
    std::vector<Cell> points;

    /// Of phases with the same `at_stamina`, the first holds.
    static FightSetup of(std::shared_ptr<const Board> board, std::span<const Switch> map_switches,
                         const FishTile& fish, std::span<const Phase> phases, const Tackle& tackle,
                         const TileRules& rules);
    /// With its own bait, whatever the angler's. The boss must be free of errors in use.
    static FightSetup with_boss(const Snapshot& content, const RecordPtr& boss, Angler angler,
                                std::span<const std::string> more_tiles = {});

    std::size_t phase_index(int current_stamina) const {
        std::size_t index = 0;
        while (index + 1 < phases.size() && phases[index].at_stamina < current_stamina) {
            ++index;
        }
        return index;
    }
    const FittedPhase& phase(int current_stamina) const { return phases[phase_index(current_stamina)]; }
    /// Takes away any tactic but gear, which must be left out of the tackle instead.
    void take_away(const Tactic& tactic);

    /// It compares boards by their addresses.
    bool operator==(const FightSetup&) const = default;
    /// This compares what is on them.
    bool is_like(const FightSetup& other) const;
};

/// The boss's loadout, less the tactic if that is gear.
std::vector<std::string> loadout_without(const Record& boss, const std::optional<Tactic>& tactic);

/// The fight that a proof asks about: with the loadout, and without the tactic. Its board also has the
/// grounds of `more_tiles`, for whoever would repaint it.
FightSetup boss_fight(const Snapshot& content, const RecordPtr& boss, const std::optional<Tactic>& without,
                      std::span<const std::string> more_tiles = {});

} // namespace creel
