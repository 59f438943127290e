#include "runtime/session/screens/cast/fight_meters.h"

#include "content/model/kinds/gear.h"
#include "content/model/kinds/tile.h"
#include "content/model/name_of.h"

namespace creel {
namespace {

std::string temper_words(const Translation& tr, const Snapshot& content, const FightSetup& fight,
                         const FittedTemper& temper) {
    const auto& grounds = fight.board->grounds;
    const auto tile_name = [&](std::size_t ground) {
        return name_of(content, Tile::kind(), grounds[ground].tile);
    };
    Texts facts;
    if (temper.speed != 1) {
        facts.push_back(temper.speed == 0 ? tr("Cannot swim.")
                                          : tr("Dashes %1 (cell|cells) a beat.", temper.speed));
    }
    if (temper.seeks != Ground::nowhere && temper.speed > 0) {
        const auto sought = tile_name(static_cast<std::size_t>(temper.seeks));
        facts.push_back(temper.wander > 0 ? tr("Makes for %1, but sometimes strays.", sought)
                                          : tr("Makes for %1.", sought));
    }
    Texts tiring;
    for (std::size_t ground = 1; ground < grounds.size(); ++ground) {
        if (temper.tires_on[ground]) {
            tiring.push_back(tile_name(ground));
        }
    }
    if (!temper.lacks.empty()) {
        facts.push_back(tr("Will not tire without %1.", name_of(content, Gear::kind(), temper.lacks)));
    } else if (tiring.empty()) {
        facts.push_back(tr("Nothing here tires it."));
    } else if (tiring.size() + 1 < grounds.size()) {
        facts.push_back(tr("Tires only on %1.", joined(tiring, ", ")));
    }
    if (temper.drain > 0 && !tiring.empty()) {
        facts.push_back(tr("Tires faster than usual."));
    }
    Texts immune;
    for (const auto kind : all_yanks) {
        if (temper.immune.has(kind) && kind != Yank::combo) {
            immune.push_back(tr(choice_of(kind).label));
        }
    }
    if (!immune.empty()) {
        facts.push_back(tr("Immune to %1.", joined(immune, ", ")));
    }
    return facts.empty() ? tr("It wanders where it likes.") : joined(facts, " ");
}

std::string fought_name(const Translation& tr, const Playthrough& run) {
    const auto& plan = run.plan();
    const auto& cast = run.cast();
    const auto& name =
        plan.boss ? plan.boss->name() : plan.candidates()[cast.hooked[cast.fought].candidate].fish->name;
    return cast.hooked.size() > 1 ? tr("%1 (%2 of %3)", name, cast.fought + 1, cast.hooked.size()) : name;
}

Element stamina_meter(const Translation& tr, const FightSetup& fight, int stamina) {
    auto whole = meter(static_cast<double>(stamina) / fight.stamina, theme::healthy,
                       tr("Stamina %1/%2", stamina, fight.stamina));
    for (const auto& phase : fight.phases) {
        const auto begins = static_cast<float>(phase.at_stamina) / static_cast<float>(fight.stamina);
        whole.add(when(begins < 1, box().size(2, 6).fill(sought_colour).centred_at({begins, 0}, {0, 1})));
    }
    return whole;
}

} // namespace

Element fight_meters(const Context& context, const FightSetup& fight, const FightProgress& fight_progress) {
    const auto& tr = context.tr;
    const auto& game = context.game;
    const auto& state = fight_progress.state;
    const auto gone = (static_cast<double>(fight_progress.ticks) + game.tick_fraction()) /
                      ticks_of_beat(fight, fight_progress);
    const bool waits =
        game.run()->plan().pace.turn_based || fight_progress.part != FightProgress::Part::beats;
    return panel(0xe0,
                 row(text((game.run()->plan().boss ? "★ " : "") + fought_name(tr, *game.run()), 16)
                         .bold()
                         .colour(game.run()->plan().boss ? gold : theme::text)
                         .fits(11)
                         .grow(),
                     text(tr("Beat %1 of %2",
                             fight_progress.beats + (fight_progress.ending == Ending::none ? 1 : 0),
                             fight.max_beats),
                          12)
                         .id("beat"))
                     .gap(5),
                 row(stamina_meter(tr, fight, state.stamina).id("stamina").grow(3),
                     meter(static_cast<double>(state.snag) / fight.line, {0xe0483a},
                           tr("Snag %1/%2", state.snag, fight.line))
                         .grow(2))
                     .gap(6),
                 text(temper_words(tr, game.content(), fight,
                                   fight.phase(std::max(1, state.stamina)).tempers[state.switches.mask]),
                      12)
                     .colour(theme::trait)
                     .id("temper")
                     .lines(3),
                 bar(waits ? 0 : 1 - gone, gold, 4).fill({}, 2))
        .gap(2)
        .padding(9, 3);
}

} // namespace creel
