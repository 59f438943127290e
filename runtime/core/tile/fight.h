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

/// The fish's own temper, or a phase's, fitted to one board and one angler.
struct FittedTemper {
    /// It holds at this stamina and below.
    int at_stamina = 0;
    int beat_ms = 0;
    /// A position in the board's grounds.
    int seeks = Board::nowhere;
    int wander = 0;
    int pull = 0;
    int hide_regen = 0;
    YankSet immune;
    /// By ground. None, when the gear that it needs is not carried.
    std::bitset<256> tires_on;
    /// The gear that it needs and the angler lacks, if any.
    std::string lacks;

    bool operator==(const FittedTemper&) const = default;
};

/// All that one tile fight depends on. It does not change while the fight runs.
struct FightSetup {
    std::shared_ptr<const Board> board;
    int stamina = 1;
    /// By `at_stamina`, from the lowest. The last is the fish's own.
    std::vector<FittedTemper> tempers;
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
    static FightSetup of(std::shared_ptr<const Board> board, const FishTile& fish,
                         std::span<const Phase> phases, const Tackle& tackle, const TileRules& rules);
    /// With its own bait, whatever the angler's. The boss must be free of errors in use.
    static FightSetup with_boss(const Snapshot& content, const RecordPtr& boss, Angler angler);

    std::size_t temper_index(int current_stamina) const;
    const FittedTemper& temper(int current_stamina) const { return tempers[temper_index(current_stamina)]; }
    /// Takes away any tactic but gear, which must be left out of the tackle instead.
    void take_away(const Tactic& tactic);

    bool operator==(const FightSetup&) const = default;
};

/// The boss's loadout, less the tactic if that is gear.
std::vector<std::string> loadout_without(const Record& boss, const std::optional<Tactic>& tactic);

/// The fight that a proof asks about: with the loadout, and without the tactic.
FightSetup boss_fight(const Snapshot& content, const RecordPtr& boss, const std::optional<Tactic>& without);

} // namespace creel
