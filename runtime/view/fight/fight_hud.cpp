#include "runtime/view/fight/fight_hud.h"

#include "content/model/kinds/gear.h"
#include "runtime/view/ink.h"
#include "runtime/view/text.h"

#include <utility>

namespace creel {

FightHud::FightHud(const Game& game, const Diorama& diorama) : game_(game), diorama_(diorama) {
    connect(&game, &Game::framed, this, &FightHud::update);
    connect(&game, &Game::happened, this, &FightHud::react);
}

void FightHud::update() {
    const auto* bout = game_.screen() == Game::Screen::Playing ? game_.bout() : nullptr;
    if (const bool was_fighting = std::exchange(fighting_, bout != nullptr); bout == nullptr) {
        if (was_fighting) {
            Q_EMIT ticked();
        }
        return;
    }
    const auto& plan = game_.run()->plan();
    const auto& cast = game_.run()->cast();
    const auto& fight = current_fight(plan, cast);
    const auto& state = bout->state;
    name_ = to_qt(plan.boss ? plan.boss->name()
                            : plan.candidates()[cast.hooked[cast.fought].candidate].fish->name);
    if (cast.hooked.size() > 1) {
        name_ = tr("%1 (%2 of %3)")
                    .arg(name_, QString::number(cast.fought + 1), QString::number(cast.hooked.size()));
    }
    beat_ =
        tr("Beat %1 of %2").arg(bout->beats + (bout->ending == Ending::none ? 1 : 0)).arg(fight.max_beats);
    const auto gone =
        (static_cast<double>(bout->ticks) + game_.tick_fraction()) / ticks_of_beat(fight, *bout);
    beat_share_ = plan.pace.turn_based || bout->part != Bout::Part::beats ? -1 : std::max(0.0, 1 - gone);
    stamina_ = tr("Stamina %1/%2").arg(state.stamina).arg(fight.stamina);
    stamina_share_ = static_cast<double>(state.stamina) / fight.stamina;
    snag_ = tr("Snag %1/%2").arg(state.snag).arg(fight.line);
    snag_share_ = static_cast<double>(state.snag) / fight.line;
    temper_ = describe(fight, fight.mood(std::max(1, state.stamina)));
    QVariantList phases;
    for (const auto& mood : fight.moods) {
        if (mood.at_stamina < fight.stamina) {
            phases.push_back(static_cast<double>(mood.at_stamina) / fight.stamina);
        }
    }
    if (std::exchange(phases_, phases) != phases) {
        Q_EMIT phasesChanged();
    }
    Q_EMIT ticked();
}

QString FightHud::describe(const Fight& fight, const Mood& mood) const {
    const auto& grounds = fight.board->grounds;
    const auto tile_name = [&](std::size_t ground) {
        return name_of(game_.content(), Tile::kind(), grounds[ground].tile);
    };
    QStringList facts;
    if (mood.seeks != Board::nowhere) {
        facts << tr("Makes for %1.").arg(tile_name(static_cast<std::size_t>(mood.seeks)));
    }
    QStringList tiring;
    for (std::size_t ground = 1; ground < grounds.size(); ++ground) {
        if (mood.tires_on[ground]) {
            tiring << tile_name(ground);
        }
    }
    if (!mood.lacks.empty()) {
        facts << tr("Will not tire without %1.").arg(name_of(game_.content(), Gear::kind(), mood.lacks));
    } else if (tiring.isEmpty()) {
        facts << tr("Nothing here tires it.");
    } else if (tiring.size() + 1 < std::ssize(grounds)) {
        facts << tr("Tires only on %1.").arg(tiring.join(", "));
    }
    QStringList immune;
    for (const auto kind : all_yanks) {
        if (mood.immune.has(kind) && kind != Yank::combo) {
            immune << translated(choice_of(kind).label);
        }
    }
    if (!immune.isEmpty()) {
        facts << tr("Immune to %1.").arg(immune.join(", "));
    }
    return facts.isEmpty() ? tr("It wanders where it likes.") : facts.join(' ');
}

void FightHud::react(const Event& event) {
    if (game_.bout() == nullptr) {
        return;
    }
    const auto pop = [&](const QString& text, Colour colour, bool grand = false) {
        Q_EMIT popped(text, QColor(colour.rgb),
                      diorama_.to_screen({static_cast<int>(event.x), static_cast<int>(event.depth)}), grand);
    };

    constexpr Colour alarm{0xff8a7a};
    if (event.type == Event::Type::fight) {
        pop(tr("Fish on!"), gold, true);
    } else if (event.type == Event::Type::beat && event.value != 0) {
        pop(QStringLiteral("%1%2").arg(event.value < 0 ? "−" : "+").arg(std::abs(event.value)),
            event.value < 0 ? Colour{0xffffff} : sought_colour);
    } else if (event.type == Event::Type::snag) {
        pop(tr("Snag!"), alarm);
    } else if (event.type == Event::Type::shrug) {
        pop(tr("Immune!"), alarm);
    } else if (event.type == Event::Type::mood) {
        pop(tr("It changes!"), sought_colour, true);
    } else if (const auto ending = static_cast<Ending>(event.value);
               event.type == Event::Type::ending && ending == Ending::landed) {
        pop(game_.bout()->perfect ? tr("Perfect!") : tr("Landed!"), gold, true);
    } else if (event.type == Event::Type::ending) {
        pop(ending == Ending::snagged ? tr("The line snaps!") : tr("It escapes!"), alarm, true);
    }
}

} // namespace creel
