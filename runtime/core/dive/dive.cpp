#include "runtime/core/dive/dive.h"

#include "runtime/core/ticks.h"

#include <algorithm>

namespace creel {
namespace {

enum class Closeness : std::uint8_t { far, near, touching };

/// How far the hook goes in one tick.
struct Strides {
    std::int64_t sideways = 0;
    std::int64_t down = 0;
};

/// The ticks of a dive.
class Tick {
public:
    Tick(const Column& column, Dive& dive, MoveLog& log)
        : column_(column), rules_(column.rules), dive_(dive), log_(log) {}

    void run() {
        depth_before_ = dive_.depth;
        ++dive_.tick;
        ++dive_.phase_ticks;
        if (dive_.phase == DivePhase::descend) {
            descend();
        } else if (dive_.phase == DivePhase::retract) {
            retract();
        } else if (dive_.phase_ticks >= ticks_in(rules_.cast_ms)) {
            enter(DivePhase::descend);
        }
    }

private:
    void descend() {
        const bool stunned = dive_.stun_ticks > 0;
        const bool was_at_wall = dive_.at_wall;
        const auto& strides = stunned ? stunned_ : free_;
        move_sideways(strides.sideways);
        dive_.depth = std::min(column_.bottom, dive_.depth + strides.down);
        dive_.depth_reached = dive_.depth;
        dive_.stun_ticks -= stunned ? 1 : 0;

        const auto [first, last] = fish_within_reach();
        for (auto index = first; index < last; ++index) {
            const bool touched_before = dive_.encounters[index] == Encounter::touched;
            if (meet(index)) {
                collide(static_cast<int>(index), touched_before);
            }
        }
        if (dive_.at_wall) {
            collide(Event::no_fish, was_at_wall);
        }
        const bool turns = dive_.depth == column_.bottom || dive_.phase_ticks >= descent_ticks_;
        count_dodges(turns);
        if (turns) {
            dive_.stun_ticks = 0;
            enter(DivePhase::retract);
        }
    }

    void retract() {
        move_sideways(free_.sideways);
        dive_.depth = std::max<std::int64_t>(0, dive_.depth - rise_);
        const auto [first, last] = std::ssize(dive_.hooked) < rules_.max_catch
                                       ? fish_within_reach()
                                       : std::pair<std::size_t, std::size_t>();
        for (auto above = last; above > first && std::ssize(dive_.hooked) < rules_.max_catch; --above) {
            const auto index = above - 1;
            if (dive_.encounters[index] != Encounter::hooked && meet(index)) {
                dive_.encounters[index] = Encounter::hooked;
                dive_.hooked.push_back(index);
                emit(Event::Type::hooked, static_cast<int>(index));
            }
        }
        if (dive_.depth == 0) {
            enter(DivePhase::surfaced);
        }
    }

    void move_sideways(std::int64_t stride) {
        const auto& steering = dive_.steering;
        const auto wanted =
            steering.type == Input::Type::aim ? steering.value - dive_.x : steering.value * stride;
        dive_.x = std::clamp(dive_.x + std::clamp(wanted, -stride, stride), -wall_, wall_);
        dive_.at_wall = std::abs(dive_.x) == wall_;
    }

    /// The swimmers that the hook may be near, or may just have left.
    std::pair<std::size_t, std::size_t> fish_within_reach() {
        const auto margin = reach_ + std::abs(dive_.depth - depth_before_);
        const auto top = std::min(depth_before_, dive_.depth) - margin;
        const auto bottom = std::max(depth_before_, dive_.depth) + margin;
        const auto& fish = dive_.swimmers;
        auto& first = dive_.nearby;
        while (first > 0 && fish[first - 1].depth >= top) {
            --first;
        }
        while (first < fish.size() && fish[first].depth < top) {
            ++first;
        }
        auto last = first;
        while (last < fish.size() && fish[last].depth <= bottom) {
            ++last;
        }
        return {first, last};
    }

    /// Measured from the whole of this tick's way down or up, so that a fast hook cannot jump a fish.
    Closeness closeness(const Swimmer& fish) const {
        const auto [top, bottom] = std::minmax(depth_before_, dive_.depth);
        const auto down = fish.depth - std::clamp(fish.depth, top, bottom);
        if (std::abs(down) > near_radius_ + fish.radius()) {
            return Closeness::far;
        }
        const auto across = std::max<std::int64_t>(0, std::abs(dive_.x - fish.x_at(dive_.tick)) -
                                                          (fish.length / 2) + fish.radius());
        const auto within = [&](std::int64_t radius) {
            return (down * down) + (across * across) <= (radius + fish.radius()) * (radius + fish.radius());
        };
        if (within(rules_.hook_radius_ft.thousandths)) {
            return Closeness::touching;
        }
        return within(near_radius_) ? Closeness::near : Closeness::far;
    }

    /// Whether the hook touches the fish. A near miss is known only once the hook has moved away.
    bool meet(std::size_t index) {
        auto& encounter = dive_.encounters[index];
        const auto now = closeness(dive_.swimmers[index]);
        if (now == Closeness::touching) {
            encounter = Encounter::touched;
        } else if (now == Closeness::near && encounter == Encounter::none) {
            encounter = Encounter::near;
        } else if (now == Closeness::far && encounter == Encounter::near) {
            encounter = Encounter::missed;
            emit(Event::Type::near_miss, static_cast<int>(index));
        }
        return now == Closeness::touching;
    }

    /// A touch that goes on is logged again only when it begins another stun.
    void collide(int fish, bool touched_before) {
        const bool stuns = dive_.stun_ticks == 0 && rules_.stun_ms > 0;
        if (stuns) {
            dive_.stun_ticks = ticks_in(rules_.stun_ms);
        }
        if (stuns || !touched_before) {
            emit(Event::Type::collision, fish, stuns ? 1 : 0);
        }
    }

    void count_dodges(bool turns) {
        for (; dive_.passed < dive_.swimmers.size(); ++dive_.passed) {
            const auto& fish = dive_.swimmers[dive_.passed];
            const auto clear_at = fish.depth + fish.radius() + rules_.hook_radius_ft.thousandths;
            if ((turns ? fish.depth : clear_at) >= dive_.depth) {
                break;
            }
            if (dive_.encounters[dive_.passed] != Encounter::touched) {
                emit(Event::Type::dodge, static_cast<int>(dive_.passed));
            }
        }
    }

    void enter(DivePhase phase) {
        for (std::size_t index = 0; index < dive_.encounters.size(); ++index) {
            auto& encounter = dive_.encounters[index];
            if (encounter == Encounter::near) {
                emit(Event::Type::near_miss, static_cast<int>(index));
            }
            encounter = encounter == Encounter::hooked ? encounter : Encounter::none;
        }
        dive_.phase = phase;
        dive_.phase_ticks = 0;
        emit(Event::Type::phase, Event::no_fish, static_cast<std::int64_t>(phase));
    }

    void emit(Event::Type type, int fish, std::int64_t value = 0) {
        log_.push_back({.type = type,
                        .tick = dive_.tick,
                        .fish = fish,
                        .x = dive_.x,
                        .depth = dive_.depth,
                        .value = value});
    }

    const Column& column_;
    const DiveRules& rules_;
    Dive& dive_;
    MoveLog& log_;
    Strides free_{per_tick(rules_.steer_ft_per_s), per_tick(rules_.descend_ft_per_s)};
    Strides stunned_{per_tick(rules_.stun_steer_ft_per_s), per_tick(rules_.stun_ft_per_s)};
    std::int64_t rise_ = per_tick(rules_.retract_ft_per_s);
    int descent_ticks_ = ticks_in(rules_.descend_ms);
    std::int64_t wall_ = (rules_.width_ft.thousandths / 2) - rules_.hook_radius_ft.thousandths;
    std::int64_t near_radius_ = rules_.hook_radius_ft.thousandths * 3 / 2;
    /// From the hook to the middle of the thickest fish that it can be near.
    std::int64_t reach_ = dive_.greatest_radius + near_radius_;
    std::int64_t depth_before_ = 0;
};

} // namespace

Dive start_dive(const Column& column, Random random, MoveLog& log) {
    Dive dive{.phase = column.rules.cast_ms > 0 ? DivePhase::cast : DivePhase::descend,
              .swimmers = fill_column(column, std::move(random))};
    dive.encounters.resize(dive.swimmers.size());
    for (int index = 0; const auto& fish : dive.swimmers) {
        dive.greatest_radius = std::max(dive.greatest_radius, fish.radius());
        log.push_back({.type = Event::Type::spawn,
                       .fish = index++,
                       .x = fish.x_at(0),
                       .depth = fish.depth,
                       .value = static_cast<std::int64_t>(fish.candidate)});
    }
    log.push_back({.type = Event::Type::phase, .value = static_cast<std::int64_t>(dive.phase)});
    return dive;
}

void tick_dive(const Column& column, Dive& dive, MoveLog& log) {
    tick_dive(column, dive, log, 1);
}

int tick_dive(const Column& column, Dive& dive, MoveLog& log, int ticks) {
    Tick tick(column, dive, log);
    int passed = 0;
    for (; passed < ticks && dive.phase != DivePhase::surfaced; ++passed) {
        tick.run();
    }
    return passed;
}

std::int64_t Bonus::applied_to(std::int64_t points) const {
    return ((2 * points * numerator) + denominator) / (2 * denominator);
}

Bonus depth_bonus(const DiveRules& rules, std::int64_t depth) {
    const auto divisor = rules.bonus_depth_ft.thousandths;
    if (depth * Decimal::one <= rules.bonus_range.min.thousandths * divisor) {
        return {rules.bonus_range.min.thousandths, Decimal::one};
    }
    if (depth * Decimal::one >= rules.bonus_range.max.thousandths * divisor) {
        return {rules.bonus_range.max.thousandths, Decimal::one};
    }
    return {depth, divisor};
}

} // namespace creel
