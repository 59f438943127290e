#pragma once

#include "runtime/core/career/career.h"

// Each thing that a saved game holds, declared once for writing, reading and renaming. The visitor is called
// with its key, the member, and the key of the kind whose ids it holds, if any.

namespace creel {

template <class Visitor>
void visit_saved(Trophy& trophy, const Visitor& visit) {
    visit("fish", trophy.fish, "fish");
    visit("spot", trophy.spot, "spots");
    visit("weight_lb", trophy.weight_lb, "");
    visit("size", trophy.size, "");
    visit("grade", trophy.grade, "");
}

template <class Visitor>
void visit_saved(JournalEntry& journal_entry, const Visitor& visit) {
    visit("count", journal_entry.count, "");
    visit("perfect", journal_entry.perfect, "");
    visit("heaviest_lb", journal_entry.heaviest_lb, "");
}

/// A playtest of a lone cast starts from this.
template <class Visitor>
void visit_saved(Angler& angler, const Visitor& visit) {
    visit("night", angler.night, "");
    visit("bait", angler.bait, "baits");
    visit("carried", angler.gear, "gear");
    visit("turn_based", angler.turn_based, "");
    visit("level", angler.level, "");
    visit("size_cap", angler.size_cap, "");
    visit("skill", angler.skill, "");
    visit("favour", angler.favour, "");
    visit("wounds", angler.inventory.wounds, "");
    visit("owned", angler.inventory.owned, "gear");
    visit("when", angler.when, "");
}

template <class Visitor>
void visit_saved(Career& career, const Visitor& visit) {
    visit("seed", career.seed, "");
    visit("draws", career.draws, "");
    visit("minutes", career.minutes, "");
    visit("place", career.place, "places");
    visit("bed", career.bed, "places");
    visit("visited", career.visited, "places");
    visit("tier", career.tier, "");
    visit("skill", career.skill, "");
    visit("money", career.inventory.money, "");
    visit("quest_points", career.inventory.quest_points, "");
    visit("scales", career.inventory.scales, "");
    visit("xp", career.inventory.xp, "");
    visit("wounds", career.inventory.wounds, "");
    visit("catches", career.inventory.catches, "");
    visit("owned", career.inventory.owned, "gear");
    visit("baits", career.inventory.baits, "baits");
    visit("carried", career.gear, "gear");
    visit("bait", career.bait, "baits");
    visit("size_cap", career.size_cap, "");
    visit("turn_based", career.turn_based, "");
    visit("mastery", career.mastery, "gear");
    visit("favour", career.favour, "places");
    visit("quests", career.quests, "quests");
    visit("quests_done", career.quests_done, "quests");
    visit("bosses", career.bosses, "bosses");
    visit("boss_losses", career.boss_losses, "bosses");
    visit("rival_wins", career.rival_wins, "rivals");
    visit("journal", career.journal, "fish");
    visit("sizes", career.sizes, "");
}

} // namespace creel
