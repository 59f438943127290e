#include "runtime/analysis/odds/dice_odds.h"
#include "runtime/core/inventory.h"
#include "runtime/session/screens/free_play/choices.h"
#include "runtime/words/career_words.h"

#include <algorithm>

namespace creel {
namespace {

ChoiceRow search_row(const Translation& tr, Game& game, ShoreVisit& visit) {
    const auto tackle = Tackle::of(game.content(), game.run()->plan().angler);
    const auto place = place_with(game.content(), &Place::spots, game.subject().spot);
    ChoiceRow row{.label = tr("Bait"), .verb = tr("Search")};
    for (const auto& zone : game.content().records(BaitTable::kind())) {
        if (place && std::ranges::count(place->as<Place>().bait_tables, zone->id()) == 0) {
            continue;
        }
        const auto searching = Search::of(zone->as<BaitTable>(), tackle);
        const auto search = [&tr, &game, &visit, tackle, searching] {
            game.change_free_play([&](FreePlay& play) {
                visit.rolls = search_rolls(tr, game.content(), tackle, searching,
                                           play.search(game.content(), searching, game.seed()));
            });
        };
        row.options.push_back(
            {zone->name(), tr("%1 to find bait", tr.percent(odds_of_search(searching).success)),
             zone->id() == visit.zone, [&visit, zone] { visit.zone = zone->id(); }, search});
    }
    return row;
}

void challenge_ashore(const Translation& tr, Game& game, ShoreVisit& visit, const Rival& rival) {
    game.change_free_play([&](FreePlay& play) {
        const auto& plan = game.run()->plan();
        const auto tackle = Tackle::of(game.content(), plan.angler);
        const auto tournament = Tournament::of(plan.dice.rules, rival, tackle);
        visit.rolls =
            match_rolls(tr, tackle, tournament, rival,
                        play.challenge(game.content(), plan.duel_rules, tournament, rival, game.seed()));
    });
}

ChoiceRow rival_row(const Translation& tr, Game& game, ShoreVisit& visit) {
    const auto all = game.content().records(Rival::kind());
    std::vector rivals(all.begin(), all.end());
    std::ranges::stable_sort(rivals, {}, [](const RecordPtr& rival) { return rival->as<Rival>().stake; });
    ChoiceRow row{.label = tr("Rival"), .verb = tr("Match")};
    for (const auto& record : rivals) {
        const auto& rival = record->as<Rival>();
        const bool has_stake = game.run()->plan().angler.inventory.money >= rival.stake;
        row.options.push_back({rival.name,
                               !has_stake ? tr("You lack the stake of %1", tr.grouped(rival.stake))
                                          : tr("Rolls %1 · stake %2 · %3 xp", signed_text(rival.catch_bonus),
                                               tr.grouped(rival.stake), tr.grouped(rival.reward.xp)),
                               record->id() == visit.rival, [&visit, record] { visit.rival = record->id(); },
                               has_stake ? Element::Action([&tr, &game, &visit, record] {
                                   challenge_ashore(tr, game, visit, record->as<Rival>());
                               })
                                         : nullptr});
    }
    return row;
}

} // namespace

bool has_shore_choices(const Game& game) {
    const auto& content = game.content();
    return game.shows_lake() || game.run()->plan().landing == Landing::duel ||
           !content.records(BaitTable::kind()).empty() || !content.records(Rival::kind()).empty();
}

std::vector<ChoiceRow> shore_choices(const Translation& tr, Game& game, ShoreVisit& visit) {
    const auto& inventory = game.run()->plan().angler.inventory;
    const auto becoming = [&game, &visit](Angler (*after)(Angler)) {
        return [&game, &visit, after] {
            visit.rolls.clear();
            game.change_angler([after](Angler& angler) { angler = after(angler); });
        };
    };
    std::vector rows{
        search_row(tr, game, visit), rival_row(tr, game, visit),
        ChoiceRow{
            tr("Catch"),
            {{.name = inventory.catches.empty() ? tr("Nothing to sell")
                                                : tr("%1 (fish|fish), worth %2", inventory.catches.size(),
                                                     tr.grouped(worth_of(inventory.catches))),
              .detail = tr("A defeat loses what is unsold"),
              .act = becoming(&after_selling)}},
            tr("Sell")},
        ChoiceRow{tr("Health"),
                  {{.name = inventory.wounds == 0 ? tr("Unhurt") : tr("%1 missing", inventory.wounds),
                    .detail = tr("Wounds last from duel to duel"),
                    .act = becoming(&after_resting)}},
                  tr("Rest")}};
    std::erase_if(rows, [](const ChoiceRow& row) { return row.options.empty(); });
    return rows;
}

std::string shore_summary(const Translation& tr, const Game& game) {
    const auto& plan = game.run()->plan();
    const auto& inventory = plan.angler.inventory;
    const auto full = level_figures(plan.duel_rules, plan.angler.level).hp;
    return tr("Level %1 · Health %2/%3 · Money %4 · %5 xp", plan.angler.level,
              std::max(1, full - inventory.wounds), full, tr.grouped(inventory.money),
              tr.grouped(inventory.xp));
}

} // namespace creel
