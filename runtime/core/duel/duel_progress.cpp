#include "runtime/core/duel/duel_progress.h"

#include <algorithm>
#include <utility>

namespace creel {

Move Move::from_code(int code) {
    const auto first_item = static_cast<int>(Type::item);
    return {static_cast<Type>(std::min(code, first_item)),
            static_cast<std::size_t>(std::max(0, code - first_item))};
}

void DuelStepper::start(Random random, int wounds) {
    duel_progress_ = {.random = std::move(random),
                      .angler_hp = duel_.health_with(wounds),
                      .fish_hp = duel_.fish.hp,
                      .turn_state = TurnState::start_of(duel_)};
    record(Event::Type::duel, duel_.fish.hp);
}

void DuelStepper::tick() {
    if (++duel_progress_.ticks < pause_ticks_) {
        return;
    }
    if (duel_progress_.part == DuelProgress::Part::pause) {
        begin_turn();
    } else if (duel_progress_.part == DuelProgress::Part::saves) {
        roll_save();
    } else if (duel_progress_.part == DuelProgress::Part::closing) {
        enter(DuelProgress::Part::over);
    }
}

void DuelStepper::take(const Move& move) {
    if (duel_progress_.part == DuelProgress::Part::sighting) {
        move.type == Move::Type::flee ? end(Ending::line_cut) : roll_initiative();
    } else if (move.type == Move::Type::flee) {
        flee();
    } else if (move.type == Move::Type::item) {
        duel_progress_.items_used.push_back(move.duel_condition);
        afflict(duel_, duel_progress_.turn_state, move.duel_condition);
        note({.type = DuelEvent::Type::afflicted, .side = Side::fish, .duel_condition = move.duel_condition});
        end_turn(false);
    } else {
        end_turn(attack(Side::angler));
    }
}

void DuelStepper::roll_initiative() {
    const auto angler = Roll::of(duel_progress_.random, 0);
    const auto fish = Roll::of(duel_progress_.random, duel_.initiative);
    duel_progress_.side = first_to_act(angler, fish);
    for (const auto side : {other(duel_progress_.side), duel_progress_.side}) {
        note({.side = side,
              .roll = side == Side::angler ? angler : fish,
              .hit = side == duel_progress_.side ? Hit::hit : Hit::miss});
    }
    duel_progress_.side == Side::angler ? begin_turn() : enter(DuelProgress::Part::pause);
}

void DuelStepper::begin_turn() {
    const auto side = duel_progress_.side;
    const auto [damage, loses_turn] = upkeep(duel_, duel_progress_.turn_state, side);
    if (damage > 0) {
        hurt(side, damage);
        note({.type = DuelEvent::Type::condition_damage, .side = side, .damage = damage});
    }
    if (close_if_decided()) {
        return;
    }
    if (loses_turn) {
        note({.type = DuelEvent::Type::lost_turn, .side = side});
        end_turn(false);
    } else if (side == Side::fish) {
        end_turn(attack(side));
    } else {
        enter(DuelProgress::Part::angler_turn);
    }
}

void DuelStepper::flee() {
    note({.type = DuelEvent::Type::flight});
    if (!upkeep(duel_, duel_progress_.turn_state, Side::fish).loses_turn) {
        attack(Side::fish);
    }
    if (!close_if_decided()) {
        end(Ending::fled);
    }
}

bool DuelStepper::attack(Side side) {
    const auto blow = attack_of(duel_, duel_progress_.turn_state, side);
    DuelEvent duel_event{.type = DuelEvent::Type::attack,
                         .side = side,
                         .roll = Roll::of(duel_progress_.random, blow.bonus, blow.edge)};
    duel_event.hit = blow.judge(duel_event.roll);
    duel_event.dice = blow.dice_for(duel_event.hit);
    // From a stream of their own, so that an edit of the dice shifts no later roll.
    auto dice = duel_progress_.random.fork();
    std::int64_t total = duel_event.dice.bonus;
    for (int die = 0; die < duel_event.dice.count; ++die) {
        total += dice.between(1, duel_event.dice.sides);
    }
    duel_event.damage = static_cast<int>(std::max<std::int64_t>(0, total));
    hurt(other(side), duel_event.damage);
    note(duel_event);
    return duel_event.hit != Hit::miss;
}

void DuelStepper::hurt(Side side, int damage) {
    auto& hp = side == Side::angler ? duel_progress_.angler_hp : duel_progress_.fish_hp;
    hp = std::max(0, hp - damage);
    duel_progress_.is_unhurt = duel_progress_.is_unhurt && (side == Side::fish || damage == 0);
}

bool DuelStepper::close_if_decided() {
    if (duel_progress_.fish_hp == 0) {
        end(Ending::landed);
    } else if (duel_progress_.angler_hp == 0) {
        enter(DuelProgress::Part::saves);
    }
    return duel_progress_.fish_hp == 0 || duel_progress_.angler_hp == 0;
}

void DuelStepper::end_turn(bool has_hit) {
    ++duel_progress_.turns;
    if (close_if_decided()) {
        return;
    }
    const auto before = std::exchange(duel_progress_.turn_state, after_turn(duel_, duel_progress_.turn_state,
                                                                            duel_progress_.side, has_hit));
    for (std::size_t duel_condition = 0; duel_condition < duel_.duel_conditions.size(); ++duel_condition) {
        if (before.turns_left[duel_condition] == 0 &&
            duel_progress_.turn_state.turns_left[duel_condition] != 0) {
            note({.type = DuelEvent::Type::afflicted,
                  .side = duel_.duel_conditions[duel_condition].bearer(),
                  .duel_condition = duel_condition});
        }
    }
    duel_progress_.side = other(duel_progress_.side);
    if (duel_progress_.turns == 2 * duel_.rules.max_rounds) {
        end(Ending::escaped);
    } else if (const auto due = upkeep(duel_, duel_progress_.turn_state, duel_progress_.side);
               duel_progress_.side == Side::angler && due.damage == 0 && !due.loses_turn) {
        enter(DuelProgress::Part::angler_turn);
    } else {
        enter(DuelProgress::Part::pause);
    }
}

void DuelStepper::roll_save() {
    const auto roll = Roll::of(duel_progress_.random, duel_.luck);
    const auto before = std::exchange(duel_progress_.saves, after_save(duel_, duel_progress_.saves, roll));
    note({.type = DuelEvent::Type::save,
          .roll = roll,
          .hit = duel_progress_.saves.successes > before.successes ? Hit::hit : Hit::miss});
    enter(DuelProgress::Part::saves);
    if (duel_progress_.saves.successes == duel_.rules.saves_needed) {
        duel_progress_.angler_hp = 1;
        end(Ending::survived);
    } else if (duel_progress_.saves.failures == duel_.rules.saves_needed) {
        end(Ending::defeated);
    }
}

void DuelStepper::end(Ending ending) {
    duel_progress_.ending = ending;
    enter(DuelProgress::Part::closing);
    record(Event::Type::duel_ending, static_cast<std::int64_t>(ending));
}

void DuelStepper::enter(DuelProgress::Part part) {
    duel_progress_.part = part;
    duel_progress_.ticks = 0;
}

void DuelStepper::note(const DuelEvent& duel_event) {
    duel_progress_.duel_events.push_back(duel_event);
    record(Event::Type::duel_event, std::ssize(duel_progress_.duel_events) - 1, duel_event);
}

void DuelStepper::record(Event::Type type, std::int64_t value, const DuelEvent& duel_event) {
    log_.push_back({.type = type,
                    .tick = stamp_.tick,
                    .fish = stamp_.fish,
                    .x = duel_event.roll.total(),
                    .depth = duel_event.damage,
                    .value = value});
}

std::optional<Phrase> refusal(const DuelSetup& duel, const DuelProgress& duel_progress, const Move& move) {
    if (!duel_progress.awaits_move()) {
        return phrase("It is not the angler's turn.");
    }
    if (move.type != Move::Type::item) {
        return std::nullopt;
    }
    if (move.duel_condition >= duel.duel_conditions.size() ||
        duel.duel_conditions[move.duel_condition].cause != DuelCondition::Cause::item) {
        return phrase("The gear has no such item.");
    }
    if (duel_progress.part == DuelProgress::Part::sighting) {
        return phrase("The duel has not begun.");
    }
    if (std::ranges::count(duel_progress.items_used, move.duel_condition) > 0) {
        return phrase("An item works once in a duel.");
    }
    return std::nullopt;
}

} // namespace creel
