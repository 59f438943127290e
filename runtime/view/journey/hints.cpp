#include "content/model/kinds/boss.h"
#include "runtime/view/journey/career_words.h"
#include "runtime/view/journey/rows.h"
#include "runtime/view/text.h"

namespace creel {
namespace {

using Type = CareerInput::Type;

struct HintWords {
    Q_DECLARE_TR_FUNCTIONS(Hints)
};

// Each gives an empty text when it has nothing to say.

QString about_beginning(const Standing& standing) {
    const auto& career = standing.career();
    const auto& place = standing.place();
    if (career.quests.empty() && career.quests_done.empty() &&
        std::ranges::any_of(place.quests, [&standing](const std::string& id) {
            return !refusal(standing, {Type::accept, id});
        })) {
        return HintWords::tr("Accept a quest before you fish: only later catches count.");
    }
    if (career.journal.empty()) {
        return place.spots.empty() ? HintWords::tr("There is no water here. Take a road, or open the Map.")
                                   : HintWords::tr("Press Fish to cast your line.");
    }
    return {};
}

QString about_quests(const Standing& standing) {
    for (const auto& [id, count] : standing.career().quests) {
        const auto quest = standing.content().find(Quest::kind(), id);
        if (const auto place = place_with(standing.content(), &Place::quests, id);
            place && quest && standing.is_complete(*quest)) {
            return HintWords::tr("“%1” is done. Hand it in at %2.")
                .arg(to_qt(quest->name()), to_qt(place->name()));
        }
    }
    return {};
}

QString about_health(const Standing& standing) {
    const auto full = level_figures(standing.rules().duel, standing.level()).hp;
    return 2 * standing.career().fortune.wounds >= full
               ? HintWords::tr("Wounds last until you sleep, and a defeat loses your catch.")
               : QString();
}

QString about_selling(const Standing& standing) {
    constexpr std::size_t enough = 6;
    if (standing.career().fortune.catches.size() < enough) {
        return {};
    }
    return standing.place().is_outpost()
               ? HintWords::tr("Sell your catch, and see what the shop has.")
               : HintWords::tr("An outpost will buy your catch. The Map shows where.");
}

QString about_duels(const Standing& standing) {
    const auto duels = [&standing](const std::string& id) {
        const auto spot = standing.content().find(Spot::kind(), id);
        return spot && spot->as<Spot>().hooking == Hooking::dice && spot->as<Spot>().landing == Landing::duel;
    };
    return standing.level() == 1 && standing.career().size_cap.empty() &&
                   std::ranges::any_of(standing.place().spots, duels)
               ? HintWords::tr("These fish fight back. Pull gently until you have gained a level.")
               : QString();
}

QString about_bosses(const Standing& standing) {
    const auto& content = standing.content();
    const auto& career = standing.career();
    const auto& tiers = bosses_by_tier(content);
    auto bosses = tiers.contains(career.tier) ? tiers.at(career.tier) : std::vector<RecordPtr>();
    std::erase_if(bosses, [&career](const RecordPtr& boss) { return career.bosses.contains(boss->id()); });
    std::vector<Message::Argument> names;
    for (const auto& record : bosses) {
        if (const auto& boss = record->as<Boss>(); career.fortune.baits.contains(boss.bait)) {
            return HintWords::tr("Your %1 will hook %2, at %3.")
                .arg(name_of(content, Bait::kind(), boss.bait), to_qt(boss.name),
                     name_of(content, Spot::kind(), boss.spot));
        }
        names.emplace_back(record->name());
    }
    if (names.empty()) {
        return standing.is_finished()
                   ? HintWords::tr("Every boss is caught. The Journal shows what else is left.")
                   : QString();
    }
    return (career.tier < top_tier(content)
                ? HintWords::tr(
                      "Catch %1 to reach the next tier. Special bait comes from quests and searching.")
                : HintWords::tr("Catch %1 to finish the game."))
        .arg(translated(listed(names)));
}

} // namespace

QString hint_for(const Standing& standing, SheetPage page) {
    switch (page) {
    case SheetPage::here:
        for (const auto adviser :
             {about_beginning, about_health, about_quests, about_duels, about_selling, about_bosses}) {
            if (auto hint = adviser(standing); !hint.isEmpty()) {
                return hint;
            }
        }
        return {};
    case SheetPage::map:
        return HintWords::tr("Pick a place to go there. Travel takes only time.");
    case SheetPage::tackle:
        return HintWords::tr("One piece to a slot. Perfect catches master a rod, which unlocks the next.");
    case SheetPage::shop:
        return HintWords::tr("What you buy is carried at once. A fish is likelier on bait that it likes.");
    case SheetPage::quests:
        return HintWords::tr("Quest points pay for training at an outpost.");
    default:
        return {};
    }
}

} // namespace creel
