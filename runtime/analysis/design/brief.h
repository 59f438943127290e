#pragma once

#include "content/model/edit/edit.h"
#include "content/model/kinds/boss.h"
#include "runtime/analysis/mindless/mindless.h"

#include <limits>

namespace creel {

/// How one map fares against a boss's brief. A figure that was not needed is none.
struct Judgement {
    /// With the best play, and then without each listed tactic. None of them is known if the fight was too
    /// large.
    std::optional<double> win;
    std::vector<double> without;
    /// Only of a map that is proved.
    std::optional<Mindless> mindless;
    bool is_proved = false;
    /// 0 if it meets the brief. Otherwise it is lower for a map that is nearer to that.
    double shortfall = 0;
    /// About how many were solved for it.
    std::size_t states = 0;

    bool meets_the_brief() const { return shortfall == 0; }
};

/// What a boss asks of a map: to be proved, and not to be mindless. It judges many boards quickly, and
/// several threads may share it.
class Brief {
public:
    /// A tenth of the actions.
    static constexpr double usual_slips = 0.1;

    /// The boss must be free of errors in use. The palette is its map's legend, and these tiles too.
    Brief(const Snapshot& content, const RecordPtr& boss, std::span<const std::string> more_tiles = {});

    const Boss& boss() const { return boss_->as<Boss>(); }
    const std::vector<Tactic>& tactics() const { return tactics_; }
    const TileMap& map() const { return *own_map(*map_owner(content_, boss_)); }
    /// As the map is painted now. Every board that is judged is a copy of it, with other cells or markers.
    const Board& board() const { return *fights_.front().board; }
    /// Positions in the board's grounds.
    const std::vector<std::uint8_t>& palette() const { return palette_; }
    /// Plain water: the commonest passable ground that is not sought.
    std::uint8_t plain() const { return plain_; }
    /// Whether the start and the block points are on the map, and on passable tiles.
    static bool is_playable(const Board& board);
    /// How many tiles of the palette the fight seeks, tires on, swaps or waits for, and this board never
    /// shows.
    int tiles_missing(const Board& board) const;

    /// From now on, a fight of more states than this counts as too large.
    void limit_states(std::size_t most) { most_states_ = most; }
    /// With the whole loadout.
    FightSetup fight_on(const Board& board) const {
        return moved_to(fights_.front(), std::make_shared<Board>(board));
    }

    /// It stops as soon as the shortfall is over `ceiling`. None if it was cancelled.
    std::optional<Judgement> judge(const Board& board, const Progress& progress = {},
                                   double ceiling = std::numeric_limits<double>::infinity()) const;
    /// The best chance when some of the actions are missed. None if it was cancelled, or is too large.
    std::optional<double> chance_with_slips(const Board& board, const Progress& progress = {}) const;
    /// What keeps a map that was judged to the end from meeting the brief, as a clause.
    Message lack(const Judgement& judgement) const;

    /// The boss's map, with this board's cells and markers.
    Value map_fields(const Board& board) const;
    /// Gives the boss that map as its own, so that its spot's other fights stay as they are.
    Edit edit_to(const Board& board, Message label) const;

private:
    static FightSetup moved_to(FightSetup fight, std::shared_ptr<const Board> board);
    tl::expected<StateGraph, SolverStop> explore(const FightSetup& fight, const Progress& progress) const;
    void find_wanted_tiles();

    Snapshot content_;
    RecordPtr boss_;
    std::vector<Tactic> tactics_;
    /// The whole one, and then one without each tactic.
    std::vector<FightSetup> fights_;
    std::vector<std::uint8_t> palette_;
    std::uint8_t plain_ = 0;
    /// For each tile that the fight names, the grounds of the palette that can come to show it.
    std::vector<std::vector<std::uint8_t>> wanted_;
    std::size_t most_states_;
};

} // namespace creel
