#include "runtime/session/screens/career/status_bar.h"

#include "runtime/core/fortune.h"
#include "runtime/words/career_words.h"

namespace creel {

Element status_bar(const Context& context) {
    const auto& tr = context.tr;
    const auto standing = context.game.career_play().standing();
    const auto& career = standing.career();
    const auto& fortune = career.fortune;
    Texts angler{tr("Tier %1", career.tier),
                 career.bait.empty()
                     ? tr("Bare hook")
                     : Translation::fill("%1 × %2", name_of(standing.content(), Bait::kind(), career.bait),
                                         count_in(fortune.baits, career.bait))};
    if (fortune.xp > 0 || fortune.wounds > 0) {
        const auto full = level_figures(standing.rules().duel, standing.level()).hp;
        angler.push_back(tr("Level %1", standing.level()));
        angler.push_back(tr("Health %1/%2", std::max(1, full - fortune.wounds), full));
    }
    const auto catches = fortune.catches.empty() ? ""
                                                 : tr("%1 fish worth %2", fortune.catches.size(),
                                                      tr.grouped(worth_of(fortune.catches)));
    return panel(
               0xd0,
               row(text(standing.place().name, 16).id("place").bold().grow(),
                   text((standing.is_night() ? "☾ " : "☀ ") + clock_words(tr, standing), 11))
                   .gap(8),
               text(joined({purse_words(tr, fortune), catches}, " · "), 11).id("purse").colour(gold).fits(8),
               text(joined(angler, " · "), 11).opacity(0.85F).fits(8))
        .id("status")
        .height(status_bar_height)
        .padding(10, 4)
        .justify(Align::centre)
        .gap(1);
}

} // namespace creel
