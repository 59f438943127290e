#include "runtime/session/screens/cast/result_screen.h"

#include "content/model/kinds/boss.h"
#include "runtime/session/screens/career/news.h"
#include "runtime/session/screens/career/story.h"
#include "runtime/session/screens/cast/cast_report.h"
#include "runtime/session/screens/cast/catch_list.h"

namespace creel {
namespace {

float room_for_result(const Context& context) {
    return context.is_landscape() || context.size.y < 480 ? context.size.y - 16 : 0.62F * context.size.y;
}

bool is_victory(const Game& game) {
    return game.run()->plan().boss && !game.run()->cast().landed.empty();
}

/// After a boss is caught, or a defeat, the angler has other things to do.
bool can_cast_again(const Game& game) {
    const auto* duel_progress = game.duel_progress();
    return !game.is_in_career() ||
           (!is_victory(game) && (duel_progress == nullptr || duel_progress->ending != Ending::defeated));
}

std::string leave_label(const Translation& tr, const Game& game) {
    if (game.is_in_career() || game.is_in_ranked()) {
        return game.is_in_career() ? tr("Done") : tr("Leaderboard");
    }
    return game.is_standalone() ? tr("Spots") : tr("Close");
}

/// A quest that is ready to hand in makes leaving the thing to do.
bool has_errand(const Game& game) {
    const auto& play = game.career_play();
    return game.is_in_career() && std::ranges::any_of(play.news(), [&play](const CareerEvent& event) {
               return event.type == CareerEvent::Type::progressed &&
                      play.status().is_complete(*play.content().find(Quest::kind(), event.id));
           });
}

Element result_buttons(const Context& context, ChoiceMenu& choices) {
    const auto& tr = context.tr;
    auto& game = context.game;
    const bool is_compact = is_result_compact(context);
    const bool is_free = !game.is_in_career() && !game.is_in_ranked();
    const bool leaves = !can_cast_again(game) || has_errand(game);
    const auto key = [is_compact](const std::string& name) { return is_compact ? std::string() : name; };
    const auto again = [&game] { game.cast_in_new_water(); };
    const auto leave = [&game] { game.leave(); };
    auto all = group(
        Element::Kind::panel, is_free ? Layout::Flow::wrapping_row : Layout::Flow::row,
        when(can_cast_again(game), button("cast_again", game.is_in_ranked() ? tr("New dive") : tr("New cast"),
                                          again, {key(leaves ? "R" : tr("Space")), !leaves})),
        when(is_free && !game.shows_lake(),
             button("retry", tr("Retry"), [&game] { game.cast(); }, {key("R")})),
        when(is_free && game.shows_lake(),
             button("shore", tr("Shore"), choices.opening(ChoiceMenu::Page::shore), {key("S")})),
        when(!is_compact && choices.offers(ChoiceMenu::Page::tackle),
             button("tackle", tr("Tackle"), choices.opening(ChoiceMenu::Page::tackle), {"T"})),
        button("leave", leave_label(tr, game), leave, {key(leaves ? tr("Space") : tr("Esc")), leaves}));
    for (auto& one : all.children) {
        one.layout.grow = is_free ? 0 : 1;
    }
    all.bind("Space Enter", leaves ? Element::Action(leave) : again);
    all.bind(can_cast_again(game) ? "" : "R", nullptr);
    return std::move(all).id("buttons").gap(6);
}

Element victory_words(const Context& context) {
    if (!is_victory(context.game)) {
        return {};
    }
    auto words = text(context.game.run()->plan().boss->as<Boss>().done_text, 14).lines(8);
    words.look.is_italic = true;
    return column(std::move(words),
                  context.game.is_in_career()
                      ? text(joined(what_opened(context), "\n"), 14).id("opened").bold().colour(gold).lines(8)
                      : Element())
        .gap(6);
}

Element result_heading(const Context& context, const CastReport& report) {
    const auto& game = context.game;
    const bool is_compact = is_result_compact(context);
    const bool is_single = game.run()->plan().hooking != Hooking::dive && !game.run()->cast().landed.empty();
    auto occasion = text(is_victory(game) ? context.tr("★ Boss caught") : "", 12).bold().colour(theme::hint);
    occasion.look.is_in_capitals = true;
    auto words =
        column(std::move(occasion),
               when(!(game.is_in_ranked() && game.is_watching()),
                    text(report.verdict, is_compact ? 17 : 22)
                        .id("verdict")
                        .bold()
                        .colour(is_victory(game) ? gold : theme::text)
                        .lines(2)),
               row(text(report.sum, 14).fits(9),
                   is_single ? catch_badge(context, game.run()->cast().landed.front(), 12) : Element())
                   .gap(8))
            .gap(1)
            .grow();
    auto figure = column(text(context.tr.grouped(report.figure), is_compact ? 26 : 34)
                             .id("score")
                             .bold()
                             .colour(gold)
                             .text_align(Align::end),
                         text(report.figure_label, 11).colour(theme::muted).text_align(Align::end))
                      .shrink(false);
    return row(std::move(words), when(!report.figure_label.empty(), std::move(figure))).gap(10).announced();
}

} // namespace

bool is_result_compact(const Context& context) {
    return room_for_result(context) < 380;
}

/// The card lies below the scene in portrait, and beside it in landscape.
Element result_screen(const Context& context, ChoiceMenu& choices, Element rank) {
    const auto& game = context.game;
    const auto size = context.size;
    const auto report = CastReport::of(context.tr, game);
    const bool is_compact = is_result_compact(context);
    const auto width = std::min(sheet_width(context), 380.F);
    auto details = scrolling_list("details");
    details.add(column(victory_words(context),
                       game.run()->plan().hooking == Hooking::dive ? catch_list(context, true).shrink(false)
                                                                   : Element(),
                       text(report.reason, 13).id("reason").lines(12),
                       stat_grid(report.stats, is_compact ? 2 : 6),
                       game.is_in_career() ? news_column(context) : Element())
                    .gap(is_compact ? 5 : 9));
    auto card = panel(0xf4, result_heading(context, report), std::move(rank), std::move(details),
                      result_buttons(context, choices))
                    .id("card")
                    .gap(is_compact ? 6 : 10)
                    .padding(14, 12)
                    .border(is_victory(game) ? Rgba(gold) : Rgba(), 2)
                    .width(width)
                    .most_height(room_for_result(context));
    return (context.is_landscape()
                ? stack(scene_room({size.x - width - 32, size.y}, 30, 30),
                        std::move(card).at({1, 0.5F}, {-24, 0}))
                : stack(scene_room(size, 24,
                                   size.y * (is_victory(game) || game.run()->plan().hooking == Hooking::dive
                                                 ? 0.58F
                                                 : 0.42F)),
                        std::move(card).at(corner::bottom, {0, -8})))
        .id("result_screen");
}

} // namespace creel
