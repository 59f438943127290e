#pragma once

#include "content/model/kind.h"
#include "content/model/kinds/reward.h"
#include "content/model/kinds/temper.h"
#include "content/model/kinds/tile_map.h"
#include "content/model/limits.h"
#include "content/model/schema/overrides.h"
#include "content/model/values/chance.h"

namespace creel {

struct Boss : Common {
    std::string fish;
    std::string spot;
    std::string bait;
    std::optional<TileMap> map;
    std::vector<Overrides<Phase>> phases;
    std::vector<std::string> loadout;
    /// Each is what `Tactic::parse` reads.
    std::vector<std::string> tactics;
    Chance min_win{0.5};
    Chance max_win_without{0.001};
    Chance max_mindless{0.25};
    int max_states = limits::solver_states;
    std::string hint;
    std::string done_text;
    Reward reward;

    static const Kind& kind();
    static const Table& table();
};

/// The phases as listed, each laid over the fish's own fields.
std::vector<Phase> phases_of(const Boss& boss, const Temper& own);

/// The record whose map a boss is fought on: the boss itself, or else its spot. Null if that is missing.
std::shared_ptr<const Record> map_owner(const Snapshot& content, const std::shared_ptr<const Record>& boss);

/// In id order.
std::vector<std::shared_ptr<const Record>> bosses_at(const Snapshot& content, std::string_view spot);

} // namespace creel
