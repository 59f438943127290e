#include "runtime/session/screens/free_play/caption.h"

#include "runtime/words/quantity_words.h"

namespace creel {
namespace {

std::string band_words(const Translation& tr, const Snapshot& content, const Fish& fish, Decimal bottom) {
    if (fish.depth_ft.min > bottom) {
        return tr("Its band is below this spot's bottom");
    }
    return tr("Samples of its band, %1", band_text(tr, content, fish.depth_ft, bottom));
}

const Record& captioned(const Game& game) {
    if (game.fish()) {
        return *game.fish();
    }
    const auto& plan = game.run()->plan();
    return plan.boss ? *plan.boss : *plan.spot;
}

std::string subtitle_of(const Translation& tr, const Game& game, const ChoiceMenu& choices) {
    if (game.shows_board() || game.shows_lake()) {
        return choices.offers(ChoiceMenu::Page::tackle) ? tackle_summary(tr, game) : "";
    }
    if (!game.fish()) {
        return captioned(game).common().description;
    }
    const auto& fish = game.fish()->as<Fish>();
    return game.stage() == Stage::portrait
               ? joined({weight_text(tr, game.content(), fish.weight_lb), points_text(tr, fish.points)},
                        " · ")
               : band_words(tr, game.content(), fish, {game.run()->plan().column.bottom});
}

} // namespace

Element caption(const Context& context, ChoiceMenu& choices) {
    const auto& tr = context.tr;
    auto& game = context.game;
    const bool is_ready = game.stage() == Stage::ready;
    // The lake has more to say, and more buttons, so they get a row of their own.
    const bool is_stacked = is_ready && game.shows_lake();
    auto words = column(text(captioned(game).name(), 15).bold(),
                        text(subtitle_of(tr, game, choices), 11).id("subtitle").opacity(0.85F).lines(2),
                        is_stacked ? text(shore_summary(tr, game), 11).colour(gold).fits(8) : Element());
    auto buttons =
        row(when(is_stacked, button("shore", tr("Shore"), choices.opening(ChoiceMenu::Page::shore), {"S"})),
            when(game.shows_board() || is_stacked,
                 button("tackle", tr("Tackle"), choices.opening(ChoiceMenu::Page::tackle),
                        {is_stacked ? "T" : ""})),
            button("cast", tr("Cast"), [&game] { game.cast(); },
                   {game.is_standalone() ? tr("Space") : "F5", true}))
            .gap(4)
            .justify(Align::end);
    auto body = is_stacked ? column(std::move(words), std::move(buttons))
                           : row(std::move(words).grow(), when(is_ready, std::move(buttons)));
    return column(Element{.kind = Element::Kind::scene}.grow(),
                  column(panel(0xd0, std::move(body).gap(4)).padding(10, 7)).padding(8, 2))
        .id("caption")
        .padding(0, 6);
}

} // namespace creel
