#include "runtime/core/tile/resolve.h"

#include <algorithm>
#include <cstdlib>

namespace creel {
namespace {

Step step_along(Cell way) {
    if (way == Cell{}) {
        return Step::stay;
    }
    if (std::abs(way.x) > std::abs(way.y)) {
        return way.x > 0 ? Step::east : Step::west;
    }
    return way.y > 0 ? Step::south : Step::north;
}

void move_if_free(const FightSetup& fight, FightState& state, Step step) {
    if (const auto to = state.cell + offset_of(step); is_free(fight, state.blocks, to)) {
        state.cell = to;
    }
}

void pull(const FightSetup& fight, MidBeat& acted, Yank kind, YankStyle style) {
    if (fight.temper(acted.state.stamina).immune.has(kind)) {
        acted.shrugged = true;
        return;
    }
    const auto step = yank_step(*fight.board, acted.state.cell, kind);
    if (style == YankStyle::instant && kind != Yank::cancel) {
        move_if_free(fight, acted.state, step);
    } else {
        acted.intent = step;
    }
    acted.hastened = style == YankStyle::hasten;
}

void block(const FightSetup& fight, FightState::Blocks& blocks, std::uint8_t point) {
    constexpr auto none = FightState::no_block;
    const auto cell = fight.points[point];
    const auto placed = static_cast<std::int8_t>(point);
    const auto [older, newer] = blocks;
    if (is_blocked(fight, {older, none}, cell)) {
        blocks = {newer, none};
    } else if (is_blocked(fight, {newer, none}, cell)) {
        blocks = {older, none};
    } else if (older == none || fight.blocks == 1) {
        blocks = {placed, none};
    } else {
        blocks = {newer == none ? older : newer, placed};
    }
}

} // namespace

Step yank_step(const Board& board, Cell cell, Yank kind) {
    switch (kind) {
    case Yank::toward_angler:
        return step_along(board.angler - cell);
    case Yank::toward_centre:
        return step_along(board.centre - cell);
    case Yank::away_from_centre:
        return step_along(cell - board.centre);
    case Yank::away_from_angler:
        return step_along(cell - board.angler);
    case Yank::cancel:
    case Yank::combo:
        break;
    }
    return Step::stay;
}

MidBeat act(const FightSetup& fight, const FightState& state, Step intent, const Action& action) {
    MidBeat acted{state, intent};
    acted.state.cooldown = action.is_yank() ? fight.cooldown : std::max(0, state.cooldown - 1);
    switch (action.type) {
    case Action::Type::wait:
        break;
    case Action::Type::yank:
        pull(fight, acted, action.first, fight.yank_style);
        break;
    case Action::Type::combo:
        pull(fight, acted, action.first, YankStyle::instant);
        pull(fight, acted, action.second, fight.yank_style);
        break;
    case Action::Type::block:
        block(fight, acted.state.blocks, action.point);
        break;
    }
    return acted;
}

int stamina_cost(const FightSetup& fight, const FittedTemper& temper, std::uint8_t ground) {
    if (ground == temper.seeks) {
        return -temper.hide_regen;
    }
    return temper.tires_on[ground] ? fight.board->grounds[ground].drain + fight.drain : 0;
}

int snag_gain(const FightSetup& fight, std::uint8_t ground) {
    const auto snag = fight.board->grounds[ground].snag;
    return snag > 0 ? std::max(1, snag - fight.snag_resist) : -1;
}

Beat resolve(const FightSetup& fight, const FightState& state, Step intent, const Action& action) {
    const auto acted = act(fight, state, intent, action);
    Beat beat{acted.state};
    auto& after = beat.state;
    move_if_free(fight, after, acted.intent);
    const auto ground = fight.board->ground_index(after.cell);
    after.snag = std::clamp(state.snag + snag_gain(fight, ground), 0, fight.line);
    after.stamina = std::clamp(state.stamina - stamina_cost(fight, fight.temper(state.stamina), ground), 0,
                               fight.stamina);
    if (after.snag == fight.line) {
        beat.ending = Ending::snagged;
    } else if (after.stamina == 0) {
        beat.ending = Ending::landed;
    }
    return beat;
}

} // namespace creel
