#include "runtime/analysis/bots/loadouts.h"

#include "content/model/kinds/gear.h"

#include <map>

namespace creel {

std::vector<std::string> best_loadout(const Snapshot& content, std::span<const RecordPtr> pieces,
                                      Landing landing) {
    const auto rank = [&](const RecordPtr& piece) {
        const auto& gear = piece->as<Gear>();
        const bool suits = gear.is_rod_for(landing) || (landing == Landing::tile && gear.effects.blocks > 0);
        return std::tuple(suits, lineage(content, piece).size(), gear.tier, gear.cost.money);
    };
    std::map<GearSlot, RecordPtr> best;
    for (const auto& piece : pieces) {
        auto& held = best[piece->as<Gear>().slot];
        held = held && rank(held) >= rank(piece) ? held : piece;
    }
    best.erase(GearSlot::charm);
    std::vector<std::string> ids;
    ids.reserve(best.size());
    for (const auto& [slot, piece] : best) {
        ids.push_back(piece->id());
    }
    return ids;
}

std::vector<std::string> tier_loadout(const Snapshot& content, int tier, Landing landing) {
    std::vector<RecordPtr> pieces;
    for (const auto& piece : content.records(Gear::kind())) {
        if (piece->as<Gear>().tier <= tier && !piece->is_draft() && !piece->is_broken()) {
            pieces.push_back(piece);
        }
    }
    return best_loadout(content, pieces, landing);
}

} // namespace creel
