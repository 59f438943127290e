#include "runtime/session/screens/cast/result_screen.h"

#include "runtime/session/screens/career/news.h"
#include "runtime/session/screens/career/status_bar.h"
#include "runtime/session/screens/cast/cast_report.h"
#include "runtime/session/screens/cast/catch_list.h"

namespace creel {
namespace {

bool shows_status(const Context& context) {
    return context.game.is_in_career() && context.size.y > 420;
}

float room_for_result(const Context& context) {
    return context.size.y - 16 - (shows_status(context) ? status_bar_height + 6 : 0);
}

std::string leave_label(const Translation& tr, const Game& game) {
    if (game.is_in_career() || game.is_in_ranked()) {
        return game.is_in_career() ? tr("Done") : tr("Leaderboard");
    }
    return game.is_standalone() ? tr("Spots") : tr("Close");
}

Element result_buttons(const Context& context, ChoiceMenu& choices) {
    const auto& tr = context.tr;
    auto& game = context.game;
    const bool is_compact = is_result_compact(context);
    const bool is_free = !game.is_in_career() && !game.is_in_ranked();
    const auto key = [is_compact](const std::string& name) { return is_compact ? std::string() : name; };
    return group(Element::Kind::panel, Layout::Flow::wrapping_row,
                 button("cast_again", game.is_in_ranked() ? tr("New dive") : tr("New cast"),
                        [&game] { game.cast_in_new_water(); }, {key(tr("Space")), true}),
                 when(is_free && !game.shows_lake(),
                      button("retry", tr("Retry"), [&game] { game.cast(); }, {key("R")})),
                 when(is_free && game.shows_lake(),
                      button("shore", tr("Shore"), choices.opening(ChoiceMenu::Page::shore), {key("S")})),
                 when(!is_compact && choices.offers(ChoiceMenu::Page::tackle),
                      button("tackle", tr("Tackle"), choices.opening(ChoiceMenu::Page::tackle), {"T"})),
                 button("leave", leave_label(tr, game), [&game] { game.leave(); }, {key(tr("Esc"))}))
        .id("buttons")
        .gap(6);
}

} // namespace

bool is_result_compact(const Context& context) {
    return room_for_result(context) < 420;
}

Element result_screen(const Context& context, ChoiceMenu& choices, Element rank) {
    const auto& game = context.game;
    const auto report = CastReport::of(context.tr, game);
    const bool is_compact = is_result_compact(context);
    const auto width = std::min(context.size.x - 16, 380.F);
    auto heading =
        row(text(context.tr.grouped(report.figure), is_compact ? 34 : 46)
                .id("score")
                .bold()
                .colour(gold)
                .shrink(false),
            column(when(!(game.is_in_ranked() && game.is_watching()), text(report.verdict).bold().fits(10)),
                   text(report.sum, 12).opacity(0.85F).fits(9))
                .grow())
            .gap(12)
            .announced();
    auto card =
        panel(0xea, std::move(heading), std::move(rank), catch_list(context, true),
              text(report.reason, 12).id("reason").lines(8), stat_grid(report.stats, is_compact ? 2 : 8),
              game.is_in_career() ? news_column(context) : Element(), result_buttons(context, choices))
            .id("card")
            .gap(is_compact ? 6 : 12)
            .padding(12, 10)
            .most_height(room_for_result(context));
    // It starts below the scene's subject, and rises only as far as it must to fit.
    const auto top = context.size.y * (game.shows_lake() ? 0.46F : 0.36F);
    return stack(scene_room(context.size, 68, 62),
                 shows_status(context) ? status_bar(context).width(width).at(corner::top, {0, 8}) : Element(),
                 column(std::move(card))
                     .id("result")
                     .width(width)
                     .at_least(0, context.size.y - top - 8)
                     .at(corner::bottom, {0, -8}))
        .id("result_screen");
}

} // namespace creel
