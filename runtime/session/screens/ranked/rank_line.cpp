#include "runtime/session/screens/ranked/rank_line.h"

#include "runtime/core/ticks.h"

#include <fmt/core.h>

namespace creel {
namespace {

struct RankWords {
    Colour colour = theme::hint;
    std::string headline;
    std::string detail;
};

std::string time_until(const Context& context, std::int64_t deadline_ms) {
    const auto seconds = std::max<std::int64_t>(0, (deadline_ms - context.platform.now_ms()) / 1000);
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

RankWords of_dive(const Context& context, const RankedPlay& play) {
    constexpr int ticks_to_read = 4 * ticks_per_second;
    const auto& tr = context.tr;
    const auto& game = context.game;
    const bool explains =
        game.is_paused() || game.stage() != Stage::playing || game.run()->cast().tick < ticks_to_read;
    if (play.phase() == RankedPlay::Phase::unranked) {
        return {theme::trouble, tr("Unranked"), explains ? tr(play.why_unranked()) : ""};
    }
    if (context.platform.now_ms() > play.deadline_ms()) {
        return {theme::trouble, tr("Unranked"),
                explains ? tr("The time that the server allows for a dive has run out.") : ""};
    }
    return {gold, tr("Ranked"),
            game.is_paused()
                ? tr("Finish within %1, or it will not count.", time_until(context, play.deadline_ms()))
                : ""};
}

RankWords of_delivery(const Context& context, const RankedPlay& play) {
    const auto& tr = context.tr;
    const auto& delivery = play.delivery();
    const auto& waiting = play.guest().waiting;
    const bool is_on_screen = play.phase() == RankedPlay::Phase::sent;
    if (!delivery) {
        return {.headline = waiting ? tr("Sending your run…") : ""};
    }
    if (*delivery) {
        const auto& receipt = **delivery;
        const auto rank = tr.grouped(receipt.rank);
        return {gold, is_on_screen ? tr("Rank %1", rank) : tr("Your last run: rank %1", rank),
                receipt.is_best ? tr("Your best at this spot.")
                                : tr("Your best, %1, has rank %2.", tr.grouped(receipt.best_score),
                                     tr.grouped(receipt.best_rank))};
    }
    const auto& fault = delivery->error();
    if (waiting) {
        return {theme::trouble, is_on_screen ? tr("Not ranked yet") : tr("Your last run is not ranked yet"),
                tr("%1 The game keeps trying (%2 left).", tr(fault.message),
                   time_until(context, waiting->expires_ms))};
    }
    return {theme::trouble, is_on_screen ? tr("Unranked") : tr("Your last run is unranked"),
            fault.code == "token-expired" ? tr("The time that the server allows for a dive has run out.")
                                          : tr(fault.message)};
}

RankWords rank_words(const Context& context, const RankedPlay& play) {
    const auto& tr = context.tr;
    switch (play.phase()) {
    case RankedPlay::Phase::starting:
        return {.headline = tr("Starting…"),
                .detail = play.guest().waiting ? tr("Your last run is sent first.")
                                               : tr("The server chooses the water.")};
    case RankedPlay::Phase::watching:
        return {.headline = tr("Run by %1", play.watched_name())};
    case RankedPlay::Phase::ranked:
    case RankedPlay::Phase::unranked:
        return of_dive(context, play);
    default:
        return of_delivery(context, play);
    }
}

Element rank_panel(const RankWords& words, float font_size, Align side) {
    return when(
        !words.headline.empty(),
        column(text(words.headline, font_size).id("rank").bold().colour(words.colour).text_align(side),
               text(words.detail, 11).lines(4).text_align(side))
            .id("rank_line")
            .padding(10, 5)
            .fill(theme::inset, 8));
}

} // namespace

Element rank_line(const Context& context, const RankedPlay& play, float font_size) {
    return rank_panel(rank_words(context, play), font_size, Align::start);
}

Element rank_overlay(const Context& context, const RankedPlay& play) {
    const auto words = rank_words(context, play);
    auto line = rank_panel(words, 11, Align::centre)
                    .fill({theme::night, 0xd0}, 8)
                    .most_width(std::min(context.size.x - 32, 340.F));
    // Between the gauges if it is short, and away from the hook if it explains.
    if (context.game.is_diving() && words.detail.empty()) {
        return std::move(line).most_width(std::max(80.F, context.size.x - 230)).at(corner::top, {0, 40});
    }
    return std::move(line).at(corner::bottom, {0, context.game.is_paused() ? -126 : -72});
}

} // namespace creel
