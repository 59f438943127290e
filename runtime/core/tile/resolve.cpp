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

/// Whether the cell was free.
bool move_if_free(const FightSetup& fight, FightState& state, Step step) {
    const auto to = state.cell + offset_of(step);
    const bool moves = is_free(fight, state, to);
    state.cell = moves ? to : state.cell;
    return moves;
}

void swim(const FightSetup& fight, Beat& beat, Step intent, int speed) {
    for (int step = 0; intent != Step::stay && step < std::max(1, speed) && !beat.rammed; ++step) {
        beat.rammed = !move_if_free(fight, beat.state, intent);
    }
}

void drift(const FightSetup& fight, Beat& beat) {
    const auto flow = fight.board->grounds[ground_at(fight, beat.state, beat.state.cell)].carries;
    if (flow != Step::stay && move_if_free(fight, beat.state, flow)) {
        beat.carried = flow;
    }
}

void wear(const Board& board, Beat& beat) {
    const auto becomes = board.grounds[beat.ground].wears_into;
    if (becomes == Ground::nowhere) {
        return;
    }
    auto& worn = beat.state.worn;
    const WornCell cell{static_cast<std::uint16_t>(board.index_of(beat.state.cell)),
                        static_cast<std::uint8_t>(becomes)};
    std::erase_if(worn, [&cell](const WornCell& earlier) { return earlier.index == cell.index; });
    if (cell.ground != board.cells[cell.index]) {
        worn.insert(std::ranges::lower_bound(worn, cell), cell);
    }
}

bool happens(const FittedTrigger& trigger, const Beat& beat, const Action& action) {
    switch (trigger.event) {
    case Trigger::Event::tile:
        return beat.ground == trigger.ground;
    case Trigger::Event::ram:
        return beat.rammed;
    case Trigger::Event::yank:
        return action.is_yank();
    case Trigger::Event::beat:
        break;
    }
    return true;
}

void count_switches(const FightSetup& fight, Beat& beat, const Action& action) {
    auto& switches = beat.state.switches;
    for (std::size_t index = 0; index < fight.switches.size(); ++index) {
        const auto& trigger = trigger_of(fight, switches, index);
        if (trigger.count > 0 && happens(trigger, beat, action) &&
            ++switches.counts[index] == trigger.count) {
            switches.flip(index);
        }
    }
}

void pull(const FightSetup& fight, MidBeat& acted, Yank kind, YankStyle style) {
    if (temper_of(fight, acted.state).immune.has(kind)) {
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
    return temper.tires_on[ground] ? fight.board->grounds[ground].drain + fight.drain + temper.drain : 0;
}

int snag_gain(const FightSetup& fight, std::uint8_t ground) {
    const auto snag = fight.board->grounds[ground].snag;
    return snag > 0 ? std::max(1, snag - fight.snag_resist) : -1;
}

int stamina_after(const FightSetup& fight, int stamina, SwitchMask mask, std::uint8_t ground) {
    return std::clamp(stamina - stamina_cost(fight, fight.phase(stamina).tempers[mask], ground), 0,
                      fight.stamina);
}

Beat resolve(const FightSetup& fight, const FightState& state, Step intent, const Action& action) {
    auto acted = act(fight, state, intent, action);
    Beat beat{std::move(acted.state)};
    auto& after = beat.state;
    swim(fight, beat, acted.intent, temper_of(fight, state).speed);
    if (fight.flows) {
        drift(fight, beat);
    }
    beat.ground = ground_at(fight, after, after.cell);
    after.snag = std::clamp(state.snag + snag_gain(fight, beat.ground), 0, fight.line);
    after.stamina = stamina_after(fight, state.stamina, state.switches.mask, beat.ground);
    if (fight.wears) {
        wear(*fight.board, beat);
    }
    count_switches(fight, beat, action);
    if (after.snag == fight.line) {
        beat.ending = Ending::snagged;
    } else if (beat.ground == fight.forbidden) {
        beat.ending = Ending::escaped;
    } else if (after.stamina == 0) {
        beat.ending = Ending::landed;
    }
    return beat;
}

bool is_flawless(const FightSetup& fight, const FightState& before, const Beat& beat) {
    return beat.state.snag <= before.snag && beat.ground != temper_of(fight, before).seeks;
}

} // namespace creel
