#include "runtime/session/play/free_play.h"

#include "content/check/structure.h"
#include "content/model/kinds/gear.h"
#include "runtime/core/inventory.h"

#include <algorithm>
#include <utility>

namespace creel {
namespace {

RecordPtr humblest_rod(const Snapshot& content, Landing landing) {
    RecordPtr best;
    for (const auto& record : content.records(Gear::kind())) {
        const auto& gear = record->as<Gear>();
        if (gear.is_rod_for(landing) && (!best || gear.tier < best->as<Gear>().tier) &&
            errors_in_use(content, record).empty()) {
            best = record;
        }
    }
    return best;
}

} // namespace

Angler FreePlay::angler_at(const Snapshot& content, const Record& spot) const {
    auto equipped = angler;
    if (const auto rod = has_picked_tackle ? nullptr : humblest_rod(content, spot.as<Spot>().landing)) {
        equipped.gear.push_back(rod->id());
    }
    return equipped;
}

void FreePlay::book(const Snapshot& content, const Playthrough& run) {
    // Only what changed, since the plan's angler may have tackle that was lent.
    const auto& before = run.plan().angler;
    const auto after = after_cast(content, run.plan(), run.cast());
    std::ranges::copy(std::span(after.gear).subspan(before.gear.size()), std::back_inserter(angler.gear));
    angler.bait = after.bait != before.bait ? after.bait : angler.bait;
    angler.level = after.level != before.level ? after.level : angler.level;
    angler.inventory = after.inventory;
    if (run.cast().finished && run.plan().boss && run.cast().landed.empty()) {
        ++boss_losses_[run.plan().boss->id()];
    }
}

int FreePlay::losses_to(const std::string& boss) const {
    return count_in(boss_losses_, boss);
}

Find FreePlay::search(const Snapshot& content, const Search& searching, std::uint32_t seed) {
    auto find = searching.roll(shore_random(seed));
    angler = after_search(content, angler, find);
    return find;
}

Match FreePlay::challenge(const Snapshot& content, const DuelRules& rules, const Tournament& tournament,
                          const Rival& rival, std::uint32_t seed) {
    const auto match = tournament.roll(shore_random(seed));
    angler = after_match(content, rules, angler, rival, match);
    return match;
}

Random& FreePlay::shore_random(std::uint32_t seed) {
    // Far from the streams of a cast.
    constexpr std::uint32_t shore_stream = 1000;
    if (std::exchange(shore_seed_, seed) != seed) {
        shore_random_ = Random::stream(seed, shore_stream);
    }
    return shore_random_;
}

} // namespace creel
