#include "runtime/session/screens/cast/lake_screen.h"

#include "content/model/name_of.h"
#include "runtime/session/screens/cast/pause_panel.h"
#include "runtime/session/screens/cast/roll_log.h"
#include "runtime/session/screens/forms/options_menu.h"

#include <algorithm>

namespace creel {
namespace {

std::string conditions_of(const Context& context, const DuelSetup& duel, const DuelProgress& duel_progress,
                          Side side) {
    const auto& tr = context.tr;
    if (side == Side::angler && (duel_progress.angler_hp == 0 || duel_progress.saves != Saves{})) {
        return tr("Saves: ✔ %1  ✘ %2 of %3", duel_progress.saves.successes, duel_progress.saves.failures,
                  duel.rules.saves_needed);
    }
    Texts conditions;
    for (std::size_t index = 0; index < duel.duel_conditions.size(); ++index) {
        if (const auto left = duel_progress.turn_state.turns_left[index];
            left != 0 && duel.duel_conditions[index].bearer() == side) {
            const auto name =
                name_of(context.game.content(), Condition::kind(), duel.duel_conditions[index].id);
            conditions.push_back(left > 0 ? Translation::fill("%1 (%2)", name, left) : name);
        }
    }
    return joined(conditions, ", ");
}

Element side_panel(const Context& context, const DuelProgress& duel_progress, Side side, bool shows_dice) {
    const auto& tr = context.tr;
    const auto& run = *context.game.run();
    const auto& duel = current_duel(run.plan(), run.cast());
    const auto& fish = *run.plan().candidates()[run.cast().hooked[run.cast().fought].candidate].fish;
    const auto& figures = duel.combatant(side);
    const bool is_ours = side == Side::angler;
    const auto hp = is_ours ? duel_progress.angler_hp : duel_progress.fish_hp;
    return panel(0xd0,
                 text(is_ours ? tr("You, level %1", run.plan().angler.level) : fish.name, 14).bold().fits(9),
                 meter(static_cast<double>(hp) / figures.hp, is_ours ? theme::healthy : Colour{0xd0523f},
                       Translation::fill("%1/%2", hp, figures.hp), 16)
                     .id(is_ours ? "angler_health" : "fish_health"),
                 text(!shows_dice ? ""
                                  : tr("AC %1 · %2 to hit · %3", figures.ac, signed_text(figures.attack),
                                       to_string(figures.damage)),
                      10)
                     .opacity(0.85F)
                     .fits(8),
                 text(conditions_of(context, duel, duel_progress, side), 11).bold().colour(theme::trait))
        .gap(2)
        .padding(7, 3)
        .grow();
}

Element move_buttons(const Context& context, const DuelProgress& duel_progress, float width) {
    struct Offer {
        Move move;
        std::string label;
        std::string key;
    };
    const auto& tr = context.tr;
    auto& game = context.game;
    const auto& duel = current_duel(game.run()->plan(), game.run()->cast());
    const bool is_sighting = duel_progress.part == DuelProgress::Part::sighting;
    // Not translated: the name of a key.
    std::vector<Offer> offers{{{}, is_sighting ? tr("Fight") : tr("Strike"), key_words(context, "Space")}};
    for (std::size_t index = 0; index < duel.duel_conditions.size() && !is_sighting; ++index) {
        if (duel.duel_conditions[index].cause == DuelCondition::Cause::item &&
            std::ranges::count(duel_progress.items_used, index) == 0) {
            offers.push_back({{Move::Type::item, index},
                              name_of(game.content(), Condition::kind(), duel.duel_conditions[index].id),
                              key_words(context, std::to_string(index + 1))});
        }
    }
    offers.push_back(
        {{Move::Type::flee}, is_sighting ? tr("Cut the line") : tr("Flee"), key_words(context, "X")});
    const bool has_room_for_keys = width / static_cast<float>(offers.size()) > 100;
    auto buttons = row().id("moves").gap(4).opacity(duel_progress.awaits_move() ? 1 : 0.45F);
    for (const auto& offer : offers) {
        buttons.add(button("move" + std::to_string(offer.move.code()), offer.label,
                           [&game, move = offer.move] { game.move(move, Device::pointer); },
                           {has_room_for_keys ? offer.key : "", offer.move.code() == 0})
                        .padding(3, 0)
                        .height(42)
                        .grow());
    }
    return buttons;
}

void bind_moves(Element& screen, Game& game) {
    const auto moving = [&game](const Move& move) { return [&game, move] { game.move(move, Device::key); }; };
    if (game.duel_progress() != nullptr && game.duel_progress()->awaits_move()) {
        screen.bind("Space Enter", moving({Move::Type::strike}));
    } else {
        screen.bind("Space Enter", [&game] { game.hurry(); });
    }
    screen.bind("X", moving({Move::Type::flee}));
    for (std::size_t item = 0; item < 9; ++item) {
        screen.bind(std::to_string(item + 1), moving({Move::Type::item, item}));
    }
}

} // namespace

bool has_lake_screen(const Game& game) {
    return game.stage() == Stage::playing && game.fight_progress() == nullptr &&
           (game.duel_progress() != nullptr || rolls_dice(game.run()->plan().hooking));
}

std::string LakeScreen::chance_words(const Context& context, const DuelProgress& duel_progress) {
    const auto& tr = context.tr;
    auto duel = current_duel(context.game.run()->plan(), context.game.run()->cast());
    duel.angler.hp = duel_progress.angler_hp;
    if (weighed_ != duel) {
        odds_ = odds_of_duel(duel);
        weighed_ = std::move(duel);
    }
    return odds_ ? tr("Your chance to win: %1", tr.percent(odds_->win)) : std::string();
}

Element LakeScreen::story(const Context& context, const DuelProgress* duel_progress) {
    const auto& tr = context.tr;
    const auto& game = context.game;
    const auto& run = *game.run();
    auto rolls = cast_rolls(tr, game.content(), run);
    if (duel_progress != nullptr) {
        std::ranges::move(duel_rolls(tr, game.content(), run, *duel_progress), std::back_inserter(rolls));
    }
    const bool is_sighting = duel_progress != nullptr && duel_progress->part == DuelProgress::Part::sighting;
    const auto last = std::ranges::find(rolls.rbegin(), rolls.rend(), false, &RollLine::is_rolling);
    auto headline = is_sighting ? text(chance_words(context, *duel_progress), 16).id("chance").colour(gold)
                    : last == rolls.rend()
                        ? text(tr("Waiting for a bite…"), 16)
                        : text(joined({last->title, last->outcome}, ": "), 16).colour(last->colour);
    const auto most_rolls = std::max(2, static_cast<int>(((context.size.y * 0.42F) - 90) / roll_line_height));
    // Any order will do that looks unlike counting.
    const auto face = 1 + (run.cast().tick / 4 * 7 % d20_sides);
    return column(shows_dice_ ? roll_log("log", rolls, most_rolls, face) : Element(),
                  row(std::move(headline).bold().fits(10).announced().grow(),
                      button("dice", shows_dice_ ? tr("Hide dice") : tr("Dice"),
                             [this] { shows_dice_ = !shows_dice_; }, {"D"})
                          .height(28)
                          .padding(8, 0)
                          .shrink(false))
                      .gap(6)
                      .padding(4, 0))
        .id("story")
        .gap(2);
}

Element LakeScreen::build(const Context& context) {
    auto& game = context.game;
    const auto* duel_progress = game.duel_progress();
    const auto width = std::min(context.size.x - 12, 460.F);
    auto top = column().id("top").gap(4).width(width).at(corner::top, {0, 5});
    if (duel_progress != nullptr) {
        top.add(row(side_panel(context, *duel_progress, Side::fish, shows_dice_),
                    side_panel(context, *duel_progress, Side::angler, shows_dice_))
                    .id("sides")
                    .gap(4)
                    .align(Align::start));
    }
    top.add(row(pause_button(context)).justify(Align::end));
    auto screen =
        stack(pressable(box(), "hurry", context.tr("Hurry"), [&game] { game.hurry(); }), std::move(top),
              panel(0xe0, story(context, duel_progress),
                    duel_progress != nullptr ? move_buttons(context, *duel_progress, width - 8) : Element())
                  .id("rolls")
                  .gap(5)
                  .padding(6, 6)
                  .width(width)
                  .at(corner::bottom, {0, -6}))
            .id("lake")
            .key("D", [this] { shows_dice_ = !shows_dice_; });
    if (!game.is_paused()) {
        bind_moves(screen, game);
    }
    return screen;
}

} // namespace creel
