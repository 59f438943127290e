#include "runtime/session/screens/career/status_bar.h"

#include "content/model/name_of.h"
#include "runtime/core/inventory.h"
#include "runtime/words/career_words.h"
#include "runtime/words/time_words.h"

#include <algorithm>

namespace creel {

Element status_bar(const Context& context) {
    const auto& tr = context.tr;
    const auto status = context.game.career_play().status();
    const auto& career = status.career();
    const auto& inventory = career.inventory;
    Texts angler{tr("Tier %1", career.tier),
                 career.bait.empty()
                     ? tr("Bare hook")
                     : Translation::fill("%1 × %2", name_of(status.content(), Bait::kind(), career.bait),
                                         count_in(inventory.baits, career.bait))};
    const auto has_duels = [&status](const std::string& id) {
        const auto spot = status.content().find(Spot::kind(), id);
        return spot && spot->as<Spot>().landing == Landing::duel;
    };
    if (inventory.wounds > 0 || std::ranges::any_of(status.place().spots, has_duels)) {
        const auto full = level_figures(status.rules().duel, status.level()).hp;
        angler.push_back(tr("Level %1", status.level()));
        angler.push_back(tr("Health %1/%2", std::max(1, full - inventory.wounds), full));
    }
    angler.push_back(joined(season_and_weather(status.content(), status.when()), ", "));
    const auto catches = inventory.catches.empty() ? ""
                                                   : tr("%1 (fish|fish) worth %2", inventory.catches.size(),
                                                        tr.grouped(worth_of(inventory.catches)));
    return panel(0xe0,
                 row(text(status.place().name, 17).id("place").bold().fits(12).grow(),
                     text((status.is_night() ? "☾ " : "☀ ") + clock_words(tr, status), 12).shrink(false))
                     .gap(8),
                 row(picture(context.pictures.of(Emblem::coins), 13, 13),
                     text(joined({purse_words(tr, status.content(), inventory), catches}, " · "), 12)
                         .id("purse")
                         .bold()
                         .colour(gold)
                         .fits(9))
                     .gap(4),
                 text(joined(angler, " · "), 12).colour(theme::muted).fits(9))
        .id("status")
        .at_least(0, status_bar_height)
        .padding(10, 3)
        .justify(Align::centre);
}

} // namespace creel
