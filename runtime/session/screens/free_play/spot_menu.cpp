#include "runtime/session/screens/free_play/spot_menu.h"

#include "runtime/session/screens/career/title_screen.h"
#include "runtime/words/quantity_words.h"

#include <algorithm>
#include <cmath>

namespace creel {
namespace {

constexpr float spot_card_height = 62;

Element spot_card(const Context& context, const Record& record) {
    const auto& tr = context.tr;
    auto& game = context.game;
    const auto& spot = record.as<Spot>();
    const bool is_chosen = record.id() == game.subject().spot;
    const auto depth = spot.hooking == Hooking::dive ? depth_text(tr, game.content(), spot.depth_ft)
                                                     : tr("Tier %1", spot.tier);
    auto face = column(row(text(spot.name, 16).bold().grow(), text(depth, 12).colour(theme::hint)).gap(8),
                       text(spot.description, 11).opacity(0.85F).lines(2))
                    .height(spot_card_height)
                    .padding(10, 6)
                    .fill(is_chosen ? Rgba(theme::button) : Rgba(), 8)
                    .border(is_chosen ? Rgba(gold) : Rgba())
                    .current(is_chosen);
    return pressable(std::move(face), "spot:" + record.id(), spot.name, [&game, is_chosen, id = record.id()] {
        is_chosen ? game.cast() : game.show({.spot = id});
    });
}

void choose_neighbour(Game& game, int offset) {
    const auto spots = game.content().records(Spot::kind());
    const auto wanted = std::ranges::find(spots, game.subject().spot, &Record::id) - spots.begin() + offset;
    if (wanted >= 0 && wanted < std::ssize(spots)) {
        game.show({.spot = spots[static_cast<std::size_t>(wanted)]->id()});
    }
}

Element tackle_buttons(const Context& context, ChoiceMenu& choices) {
    const auto& tr = context.tr;
    if (!choices.offers(ChoiceMenu::Page::tackle)) {
        return {};
    }
    auto tackle = button("tackle", tr("Tackle: %1", tackle_summary(tr, context.game)),
                         choices.opening(ChoiceMenu::Page::tackle), {"T"})
                      .grow();
    tackle.children.front().look.least_font_size = 12;
    return row(std::move(tackle),
               when(context.game.shows_lake(),
                    button("shore", tr("Shore"), choices.opening(ChoiceMenu::Page::shore), {"S"}).width(112)))
        .id("gear")
        .gap(6);
}

} // namespace

Element spot_menu(const Context& context, ChoiceMenu& choices) {
    const auto& tr = context.tr;
    auto& game = context.game;
    auto& preferences = context.preferences;
    const auto spots = game.content().records(Spot::kind());
    // Where they do not all fit, half a card shows that the list goes on.
    auto cards = scrolling_list("spots").most_height(
        spot_card_height * (std::max(1.F, std::round(context.size.y * 0.3F / spot_card_height)) + 0.5F));
    for (const auto& spot : spots) {
        cards.add(spot_card(context, *spot));
    }
    const auto turn_night = [&game] { game.set_night(!game.is_night()); };
    const auto enter_ranked = [&game] { game.enter_ranked(); };
    auto menu =
        panel(0xd0,
              text(spots.empty() ? tr("This game has no fishing spots yet.") : tr("Where will you fish?"))
                  .opacity(0.85F),
              std::move(cards), tackle_buttons(context, choices),
              when(game.offers_ranked(),
                   button("ranked", tr("Leaderboard"), enter_ranked, {"L"}).shrink(false)),
              when(game.is_standalone(),
                   row(button("language", preferences.language_name(),
                              [&preferences] { preferences.next_language(); }, {"G"})
                           .grow(),
                       button("options", tr("Settings"), context.open_options, {"O"}).grow())
                       .id("own")
                       .gap(6)),
              when(!spots.empty(),
                   row(button("cast", tr("Cast"), [&game] { game.cast(); }, {tr("Space"), true}).grow(),
                       button("night", game.is_night() ? tr("☾ Night") : tr("☀ Day"), turn_night, {"N"})
                           .width(112))
                       .id("casting")
                       .gap(6)))
            .gap(8)
            .padding(10, 10)
            .width(std::min(context.size.x - 28, 380.F))
            .shrink();
    return column(game_heading(context, context.size.x - 32),
                  Element{.kind = Element::Kind::scene}.width(context.size.x).grow(), std::move(menu))
        .id("spot_menu")
        .align(Align::centre)
        .padding(0, 12)
        .key("Up", [&game] { choose_neighbour(game, -1); })
        .key("Down", [&game] { choose_neighbour(game, 1); })
        .key("N", turn_night)
        .key("O", context.open_options)
        .key("L", enter_ranked);
}

} // namespace creel
