#include "content/model/kinds/boss.h"
#include "content/model/name_of.h"
#include "runtime/session/screens/career/rows.h"
#include "runtime/words/career_words.h"

namespace creel {
namespace {

using Type = CareerInput::Type;

// Each gives an empty text when it has nothing to say.

std::string about_beginning(const Translation& tr, const CareerStatus& status) {
    const auto& career = status.career();
    const auto& place = status.place();
    if (career.quests.empty() && career.quests_done.empty() &&
        std::ranges::any_of(place.quests, [&status](const std::string& id) {
            return !refusal(status, {Type::accept, id});
        })) {
        return tr("Accept a quest before you fish: only later catches count.");
    }
    if (career.journal.empty()) {
        return place.spots.empty() ? tr("There is no water here. Take a road, or open the Map.")
                                   : tr("Press Fish to cast your line.");
    }
    return {};
}

std::string about_quests(const Translation& tr, const CareerStatus& status) {
    for (const auto& [id, count] : status.career().quests) {
        const auto quest = status.content().find(Quest::kind(), id);
        if (const auto place = place_with(status.content(), &Place::quests, id);
            place && quest && status.is_complete(*quest)) {
            return tr("“%1” is done. Hand it in at %2.", quest->name(), place->name());
        }
    }
    return {};
}

std::string about_health(const Translation& tr, const CareerStatus& status) {
    const auto full = level_figures(status.rules().duel, status.level()).hp;
    return 2 * status.career().inventory.wounds >= full
               ? tr("Wounds last until you sleep, and a defeat loses your catch.")
               : std::string();
}

std::string about_selling(const Translation& tr, const CareerStatus& status) {
    constexpr std::size_t enough = 6;
    if (status.career().inventory.catches.size() < enough) {
        return {};
    }
    return status.place().is_outpost() ? tr("Sell your catch, and see what the shop has.")
                                       : tr("An outpost will buy your catch. The Map shows where.");
}

std::string about_duels(const Translation& tr, const CareerStatus& status) {
    const auto duels = [&status](const std::string& id) {
        const auto spot = status.content().find(Spot::kind(), id);
        return spot && spot->as<Spot>().hooking == Hooking::dice && spot->as<Spot>().landing == Landing::duel;
    };
    return status.level() == 1 && status.career().size_cap.empty() &&
                   std::ranges::any_of(status.place().spots, duels)
               ? tr("These fish fight back. Pull gently until you have gained a level.")
               : std::string();
}

std::string about_bosses(const Translation& tr, const CareerStatus& status) {
    const auto& content = status.content();
    const auto& career = status.career();
    const auto& tiers = bosses_by_tier(content);
    auto bosses = tiers.contains(career.tier) ? tiers.at(career.tier) : std::vector<RecordPtr>();
    std::erase_if(bosses, [&career](const RecordPtr& boss) { return career.bosses.contains(boss->id()); });
    std::vector<Message::Argument> names;
    for (const auto& record : bosses) {
        if (const auto& boss = record->as<Boss>(); career.inventory.baits.contains(boss.bait)) {
            return tr("Your %1 will hook %2, at %3.", name_of(content, Bait::kind(), boss.bait), boss.name,
                      name_of(content, Spot::kind(), boss.spot));
        }
        names.emplace_back(record->name());
    }
    if (names.empty()) {
        return status.is_finished() ? tr("Every boss is caught. The Journal shows what else is left.")
                                    : std::string();
    }
    return career.tier < top_tier(content)
               ? tr("Catch %1 to reach the next tier. Special bait comes from quests and searching.",
                    tr(listed(names)))
               : tr("Catch %1 to finish the game.", tr(listed(names)));
}

} // namespace

std::string hint_for(const Translation& tr, const CareerStatus& status, MenuPage page) {
    switch (page) {
    case MenuPage::here:
        for (const auto adviser :
             {about_beginning, about_health, about_quests, about_duels, about_selling, about_bosses}) {
            if (auto hint = adviser(tr, status); !hint.empty()) {
                return hint;
            }
        }
        return {};
    case MenuPage::map:
        return tr("Pick a place to go there. Travel takes only time.");
    case MenuPage::tackle:
        return tr("One piece to a slot. Perfect catches master a rod, which unlocks the next.");
    case MenuPage::shop:
        return tr("What you buy is carried at once. A fish is likelier on bait that it likes.");
    case MenuPage::quests:
        return tr("Quest points pay for training at an outpost.");
    default:
        return {};
    }
}

} // namespace creel
