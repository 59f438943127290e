#include "runtime/core/lake/clash.h"

#include <algorithm>
#include <utility>

namespace creel {

Move Move::from_code(int code) {
    const auto first_item = static_cast<int>(Type::item);
    return {static_cast<Type>(std::min(code, first_item)),
            static_cast<std::size_t>(std::max(0, code - first_item))};
}

void Umpire::start(Random random, int wounds) {
    clash_ = {.random = std::move(random),
              .angler_hp = duel_.health_with(wounds),
              .fish_hp = duel_.fish.hp,
              .stance = Stance::start_of(duel_)};
    record(Event::Type::duel, duel_.fish.hp);
}

void Umpire::tick() {
    if (++clash_.ticks < pause_ticks_) {
        return;
    }
    if (clash_.part == Clash::Part::pause) {
        begin_turn();
    } else if (clash_.part == Clash::Part::saves) {
        roll_save();
    } else if (clash_.part == Clash::Part::closing) {
        enter(Clash::Part::over);
    }
}

void Umpire::take(const Move& move) {
    if (clash_.part == Clash::Part::sighting) {
        move.type == Move::Type::flee ? end(Ending::line_cut) : roll_initiative();
    } else if (move.type == Move::Type::flee) {
        flee();
    } else if (move.type == Move::Type::item) {
        clash_.items_used.push_back(move.ailment);
        afflict(duel_, clash_.stance, move.ailment);
        note({.type = Deed::Type::afflicted, .side = Side::fish, .ailment = move.ailment});
        end_turn(false);
    } else {
        end_turn(attack(Side::angler));
    }
}

void Umpire::roll_initiative() {
    const auto angler = Roll::of(clash_.random, 0);
    const auto fish = Roll::of(clash_.random, duel_.initiative);
    clash_.side = first_to_act(angler, fish);
    for (const auto side : {other(clash_.side), clash_.side}) {
        note({.side = side,
              .roll = side == Side::angler ? angler : fish,
              .hit = side == clash_.side ? Hit::hit : Hit::miss});
    }
    clash_.side == Side::angler ? begin_turn() : enter(Clash::Part::pause);
}

void Umpire::begin_turn() {
    const auto side = clash_.side;
    const auto [damage, loses_turn] = upkeep(duel_, clash_.stance, side);
    if (damage > 0) {
        hurt(side, damage);
        note({.type = Deed::Type::condition_damage, .side = side, .damage = damage});
    }
    if (close_if_decided()) {
        return;
    }
    if (loses_turn) {
        note({.type = Deed::Type::lost_turn, .side = side});
        end_turn(false);
    } else if (side == Side::fish) {
        end_turn(attack(side));
    } else {
        enter(Clash::Part::angler_turn);
    }
}

void Umpire::flee() {
    note({.type = Deed::Type::flight});
    if (!upkeep(duel_, clash_.stance, Side::fish).loses_turn) {
        attack(Side::fish);
    }
    if (!close_if_decided()) {
        end(Ending::fled);
    }
}

bool Umpire::attack(Side side) {
    const auto blow = attack_of(duel_, clash_.stance, side);
    Deed deed{
        .type = Deed::Type::attack, .side = side, .roll = Roll::of(clash_.random, blow.bonus, blow.edge)};
    deed.hit = blow.judge(deed.roll);
    deed.dice = blow.dice_for(deed.hit);
    // From a stream of their own, so that an edit of the dice shifts no later roll.
    auto dice = clash_.random.fork();
    std::int64_t total = deed.dice.bonus;
    for (int die = 0; die < deed.dice.count; ++die) {
        total += dice.between(1, deed.dice.sides);
    }
    deed.damage = static_cast<int>(std::max<std::int64_t>(0, total));
    hurt(other(side), deed.damage);
    note(deed);
    return deed.hit != Hit::miss;
}

void Umpire::hurt(Side side, int damage) {
    auto& hp = side == Side::angler ? clash_.angler_hp : clash_.fish_hp;
    hp = std::max(0, hp - damage);
    clash_.is_unhurt = clash_.is_unhurt && (side == Side::fish || damage == 0);
}

bool Umpire::close_if_decided() {
    if (clash_.fish_hp == 0) {
        end(Ending::landed);
    } else if (clash_.angler_hp == 0) {
        enter(Clash::Part::saves);
    }
    return clash_.fish_hp == 0 || clash_.angler_hp == 0;
}

void Umpire::end_turn(bool has_hit) {
    ++clash_.turns;
    if (close_if_decided()) {
        return;
    }
    const auto before = std::exchange(clash_.stance, after_turn(duel_, clash_.stance, clash_.side, has_hit));
    for (std::size_t ailment = 0; ailment < duel_.ailments.size(); ++ailment) {
        if (before.turns_left[ailment] == 0 && clash_.stance.turns_left[ailment] != 0) {
            note({.type = Deed::Type::afflicted,
                  .side = duel_.ailments[ailment].bearer(),
                  .ailment = ailment});
        }
    }
    clash_.side = other(clash_.side);
    if (clash_.turns == 2 * duel_.rules.max_rounds) {
        end(Ending::escaped);
    } else if (const auto due = upkeep(duel_, clash_.stance, clash_.side);
               clash_.side == Side::angler && due.damage == 0 && !due.loses_turn) {
        enter(Clash::Part::angler_turn);
    } else {
        enter(Clash::Part::pause);
    }
}

void Umpire::roll_save() {
    const auto roll = Roll::of(clash_.random, duel_.luck);
    const auto before = std::exchange(clash_.saves, after_save(duel_, clash_.saves, roll));
    note({.type = Deed::Type::save,
          .roll = roll,
          .hit = clash_.saves.successes > before.successes ? Hit::hit : Hit::miss});
    enter(Clash::Part::saves);
    if (clash_.saves.successes == duel_.rules.saves_needed) {
        clash_.angler_hp = 1;
        end(Ending::survived);
    } else if (clash_.saves.failures == duel_.rules.saves_needed) {
        end(Ending::defeated);
    }
}

void Umpire::end(Ending ending) {
    clash_.ending = ending;
    enter(Clash::Part::closing);
    record(Event::Type::duel_ending, static_cast<std::int64_t>(ending));
}

void Umpire::enter(Clash::Part part) {
    clash_.part = part;
    clash_.ticks = 0;
}

void Umpire::note(const Deed& deed) {
    clash_.deeds.push_back(deed);
    record(Event::Type::deed, std::ssize(clash_.deeds) - 1, deed);
}

void Umpire::record(Event::Type type, std::int64_t value, const Deed& deed) {
    log_.push_back({.type = type,
                    .tick = stamp_.tick,
                    .fish = stamp_.fish,
                    .x = deed.roll.total(),
                    .depth = deed.damage,
                    .value = value});
}

std::optional<Phrase> refusal(const Duel& duel, const Clash& clash, const Move& move) {
    if (!clash.awaits_move()) {
        return phrase("It is not the angler's turn.");
    }
    if (move.type != Move::Type::item) {
        return std::nullopt;
    }
    if (move.ailment >= duel.ailments.size() || duel.ailments[move.ailment].cause != Ailment::Cause::item) {
        return phrase("The gear has no such item.");
    }
    if (clash.part == Clash::Part::sighting) {
        return phrase("The duel has not begun.");
    }
    if (std::ranges::count(clash.items_used, move.ailment) > 0) {
        return phrase("An item works once in a duel.");
    }
    return std::nullopt;
}

} // namespace creel
