#include "runtime/analysis/career/outfit.h"

#include "content/model/name_of.h"
#include "runtime/analysis/bots/loadouts.h"
#include "runtime/analysis/career/input_words.h"

#include <algorithm>

namespace creel {
namespace {

bool is_among(const std::vector<std::string>& ids, const std::string& id) {
    return std::ranges::find(ids, id) != ids.end();
}

} // namespace

Outfit Outfitter::bare(const std::vector<std::string>& pieces) const {
    Outfit outfit{.level = traveller_.status().level(), .skill = traveller_.career().skill};
    std::ranges::copy_if(pieces, std::back_inserter(outfit.gear),
                         [&outfit](const std::string& id) { return !is_among(outfit.gear, id); });
    return outfit;
}

Outfit Outfitter::usual(Landing landing, const std::vector<std::string>& pieces) {
    auto fresh = std::exchange(not_yet_allowed_, {});
    const auto& owned = traveller_.gear_owned();
    fresh.insert(fresh.end(),
                 owned.begin() + static_cast<std::ptrdiff_t>(std::exchange(sorted_, owned.size())),
                 owned.end());
    for (const auto& piece : fresh) {
        if (traveller_.status().lacks(piece->as<Gear>().requirements)) {
            not_yet_allowed_.push_back(piece);
        } else if (is_charm(piece->id())) {
            charms_.push_back(piece->id());
        } else {
            for (std::size_t index = 0; index < best_.size(); ++index) {
                auto& best = best_.at(index);
                best.push_back(piece);
                const auto chosen = best_loadout(content_, best, static_cast<Landing>(index));
                std::erase_if(best, [&chosen](const RecordPtr& own) { return !is_among(chosen, own->id()); });
            }
        }
    }
    auto outfit = bare(pieces);
    for (const auto& piece : best_.at(static_cast<std::size_t>(landing))) {
        outfit = wearing(std::move(outfit), piece->id(), pieces);
    }
    for (auto left = charms_.size(); left > 0; --left) {
        auto fuller = wearing(outfit, charms_[left - 1], outfit.gear);
        if (!fits(fuller)) {
            break;
        }
        outfit = std::move(fuller);
    }
    return outfit;
}

bool Outfitter::fits(const Outfit& outfit) const {
    std::set<GearSlot> taken;
    int charms = 0;
    for (const auto& id : outfit.gear) {
        if (const auto slot = content_.find(Gear::kind(), id)->as<Gear>().slot; slot == GearSlot::charm) {
            ++charms;
        } else if (!taken.insert(slot).second) {
            return false;
        }
    }
    const Career dressed{
        .skill = outfit.skill, .inventory = {.xp = traveller_.career().inventory.xp}, .gear = outfit.gear};
    return charms == 0 || charms <= CareerStatus(content_, dressed).charm_slots();
}

Angler Outfitter::angler_in(const Outfit& outfit, const Record& place, const Occasion& occasion) const {
    const auto& career = traveller_.career();
    return {.night = occasion.night,
            .bait = outfit.bait,
            .gear = outfit.gear,
            .level = outfit.level,
            .size_cap = outfit.size_cap,
            .inventory = {.owned = career.inventory.owned},
            .skill = outfit.skill,
            .favour = count_in(career.favour, place.id()),
            .when = occasion.when};
}

Outfit Outfitter::best(Outfit outfit, const std::vector<std::string>& kept, const Available& available,
                       Landing landing, const Score& score, double enough) const {
    constexpr int most_rounds = 6;
    const Score fitting = [&](const Outfit& tried) { return fits(tried) ? score(tried) : -1; };
    const auto start = outfit;
    auto reached = fitting(outfit);
    const auto consider = [&](const Outfit& tried) {
        // A sample cannot tell a smaller gain from chance.
        if (const auto own = reached < enough ? fitting(tried) : reached;
            own > std::max(reached, 1.05 * reached)) {
            outfit = tried;
            reached = own;
        }
    };
    // Where no one change helps, all the best at once may.
    auto strongest = start;
    strongest.level = available.level;
    strongest.skill = available.skill;
    for (const auto& id : best_loadout(content_, available.gear, landing)) {
        strongest = wearing(std::move(strongest), id, kept);
    }
    for (int round = 0; round < most_rounds && reached < enough; ++round) {
        const auto before = reached;
        std::ranges::for_each(neighbours(outfit, kept, available), consider);
        if (round == 0) {
            consider(strongest);
            std::ranges::for_each(
                reached > 0 ? std::vector<Outfit>() : neighbours(strongest, kept, available), consider);
        }
        if (reached == before) {
            break;
        }
    }
    return trimmed(outfit, start, kept, fitting, std::min(reached, enough));
}

Done Outfitter::put_on(const Outfit& outfit) {
    const auto& career = traveller_.career();
    Done done;
    const auto take = [&](bool is_needed, CareerInput::Type type, const std::string& id) {
        done = done && is_needed ? traveller_.take(type, id) : done;
    };
    for (const auto& id : std::vector(career.gear)) {
        take(!is_among(outfit.gear, id) && is_among(career.gear, id), CareerInput::Type::unequip, id);
    }
    // Charms last, since other pieces make room for them.
    for (const bool charms : {false, true}) {
        for (const auto& id : outfit.gear) {
            take(is_charm(id) == charms && !is_among(career.gear, id), CareerInput::Type::equip, id);
        }
    }
    take(career.bait != outfit.bait, CareerInput::Type::hook, outfit.bait);
    take(career.size_cap != outfit.size_cap, CareerInput::Type::cap_size, outfit.size_cap);
    const auto displaced = std::ranges::find_if_not(
        outfit.gear, [&](const std::string& id) { return is_among(career.gear, id); });
    if (done && displaced != outfit.gear.end()) {
        return stop({phrase("%1 cannot be carried, since another piece that is needed takes its slot."),
                     {name_of(content_, Gear::kind(), *displaced)}});
    }
    return done;
}

bool Outfitter::is_charm(const std::string& id) const {
    return content_.find(Gear::kind(), id)->as<Gear>().slot == GearSlot::charm;
}

Outfit Outfitter::wearing(Outfit outfit, const std::string& piece,
                          const std::vector<std::string>& kept) const {
    const auto slot = content_.find(Gear::kind(), piece)->as<Gear>().slot;
    const auto rival = std::ranges::find_if(outfit.gear, [&](const std::string& id) {
        return id == piece ||
               (slot != GearSlot::charm && content_.find(Gear::kind(), id)->as<Gear>().slot == slot);
    });
    if (rival == outfit.gear.end()) {
        outfit.gear.push_back(piece);
    } else if (!is_among(kept, *rival)) {
        *rival = piece;
    }
    return outfit;
}

std::vector<Outfit> Outfitter::neighbours(const Outfit& outfit, const std::vector<std::string>& kept,
                                          const Available& available) const {
    std::vector<Outfit> near;
    const auto vary = [&](auto member, const auto& value) {
        if (outfit.*member != value) {
            near.emplace_back(outfit).*member = value;
        }
    };
    vary(&Outfit::bold, !outfit.bold);
    for (const auto& size : available.size_caps) {
        vary(&Outfit::size_cap, size);
    }
    for (const auto& piece : available.gear) {
        vary(&Outfit::gear, wearing(outfit, piece->id(), kept).gear);
    }
    for (const auto& id : outfit.gear) {
        if (is_among(kept, id)) {
            continue;
        }
        auto fewer = outfit;
        std::erase(fewer.gear, id);
        near.push_back(fewer);
        for (const auto& piece : is_charm(id) ? std::span(available.gear) : std::span<const RecordPtr>()) {
            if (is_charm(piece->id())) {
                near.push_back(wearing(fewer, piece->id(), kept));
            }
        }
    }
    for (const auto& bait : available.baits) {
        vary(&Outfit::bait, bait);
    }
    vary(&Outfit::skill, available.skill);
    vary(&Outfit::level, available.level);
    return near;
}

Outfit Outfitter::trimmed(Outfit outfit, const Outfit& start, const std::vector<std::string>& kept,
                          const Score& score, double enough) const {
    const auto settle_for = [&](const Outfit& cheaper) {
        const bool does = score(cheaper) >= enough;
        outfit = does ? cheaper : outfit;
        return does;
    };
    for (const auto figure : {&Outfit::level, &Outfit::skill}) {
        auto cheaper = outfit;
        for (cheaper.*figure = start.*figure; cheaper.*figure < outfit.*figure && !settle_for(cheaper);) {
            ++(cheaper.*figure);
        }
    }
    for (const auto& id : std::vector(outfit.gear)) {
        if (!traveller_.status().owns(id) && !is_among(kept, id)) {
            auto cheaper = outfit;
            std::erase(cheaper.gear, id);
            for (const auto& owned : start.gear) {
                cheaper = is_charm(owned) ? cheaper : wearing(cheaper, owned, cheaper.gear);
            }
            settle_for(cheaper);
        }
    }
    return outfit;
}

} // namespace creel
