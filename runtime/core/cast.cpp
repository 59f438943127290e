#include "runtime/core/cast.h"

#include "runtime/core/duel/spoils.h"
#include "runtime/core/ticks.h"

#include <algorithm>
#include <array>

namespace creel {
namespace {

/// Takes a cast through its stages.
class CastStepper {
public:
    CastStepper(const CastPlan& plan, Cast& cast, MoveLog& log) : plan_(plan), cast_(cast), log_(log) {}

    void start(std::uint32_t seed) {
        cast_.seed = seed;
        auto random = Random::stream(seed, 0, plan_.angler.chosen_luck);
        if (plan_.hooking == Hooking::dive) {
            cast_.dive = start_dive(plan_.column, random, log_);
            return;
        }
        if (rolls_dice(plan_.hooking)) {
            roll(random);
            return;
        }
        const auto outcomes = plan_.bite_outcomes();
        const auto* candidate = random.draw(outcomes);
        const auto wait_ms = random.between(plan_.wait_s.min.thousandths, plan_.wait_s.max.thousandths);
        cast_.bite_tick = plan_.boss ? 0 : ticks_in(static_cast<int>(wait_ms));
        if (candidate != nullptr) {
            cast_.biting = Catch{*candidate, roll_weight(*plan_.candidates()[*candidate].fish, random)};
        }
    }

    void tick() {
        ++cast_.tick;
        if (cast_.fight_progress) {
            stepper(*cast_.fight_progress).tick();
            close_fight_if_over();
        } else if (cast_.duel_progress) {
            stepper(*cast_.duel_progress).tick();
            close_duel_if_over();
        } else if (plan_.hooking == Hooking::dive) {
            tick_dive(plan_.column, cast_.dive, log_);
            if (cast_.dive.phase == DivePhase::surfaced) {
                end_hooking(hooked_fish(cast_));
            }
        } else {
            show_due_rolls();
            if (cast_.tick >= cast_.bite_tick) {
                bite();
            }
        }
    }

    void wait(int ticks) {
        // Simulations spend their time here, so a dive and a beat take their ticks in one go.
        for (; ticks > 0 && !cast_.finished && !awaits_turn(plan_, cast_); --ticks) {
            if (plan_.hooking != Hooking::dive || cast_.dive.phase == DivePhase::surfaced) {
                ticks -= pass_quiet_ticks(ticks - 1);
                tick();
                continue;
            }
            const auto passed = tick_dive(plan_.column, cast_.dive, log_, ticks);
            cast_.tick += passed;
            ticks -= passed - 1;
            if (cast_.dive.phase == DivePhase::surfaced) {
                end_hooking(hooked_fish(cast_));
            }
        }
    }

    void take(const std::optional<Action>& action) {
        if (action && cast_.fight_progress) {
            stepper(*cast_.fight_progress).take(*action);
            close_fight_if_over();
        }
    }

    void take(const Move& move) {
        if (cast_.duel_progress) {
            stepper(*cast_.duel_progress).take(move);
        }
    }

private:
    Event stamp() const { return {.tick = cast_.tick, .fish = static_cast<int>(cast_.fought)}; }

    DuelStepper stepper(DuelProgress& duel_progress) {
        return {current_duel(plan_, cast_), ticks_in(plan_.duel_rules.pause_ms), duel_progress, log_,
                stamp()};
    }

    FightStepper stepper(FightProgress& fight_progress) {
        return {current_fight(plan_, cast_), plan_.pace, fight_progress, log_, stamp()};
    }

    void roll(Random& random) {
        // A forced fish takes the first rolls that reach it.
        constexpr int most_rolls = 10'000;
        const auto& candidates = plan_.candidates();
        for (auto left = !candidates.empty() && candidates.front().is_forced ? most_rolls : 1;
             left > 0 && !cast_.rolls.candidate; --left) {
            cast_.rolls = plan_.hooking == Hooking::dice ? plan_.dice.roll(candidates, random)
                                                         : roll_range(candidates, random);
        }
        // One more, in which the last can be read.
        cast_.bite_tick = (steps_of(plan_, cast_.rolls) + 1) * ticks_in(plan_.dice.rules.roll_ms);
        if (const auto candidate = cast_.rolls.candidate) {
            cast_.biting = Catch{*candidate, roll_weight(*plan_.candidates()[*candidate].fish, random)};
        }
    }

    void show_due_rolls() {
        const auto& rolls = cast_.rolls;
        const std::array totals{rolls.check.total(), rolls.catch_roll.total(), 0, rolls.type_roll.total()};
        for (auto& step = cast_.steps_shown;
             step < steps_of(plan_, rolls) && cast_.tick >= (step + 1) * ticks_in(plan_.dice.rules.roll_ms);
             ++step) {
            log_.push_back({.type = Event::Type::roll,
                            .tick = cast_.tick,
                            .x = totals.at(static_cast<std::size_t>(step)),
                            .value = step});
        }
    }

    void bite() {
        if (!cast_.biting) {
            end_hooking({});
            return;
        }
        log_.push_back({.type = Event::Type::bite,
                        .tick = cast_.tick,
                        .value = static_cast<std::int64_t>(cast_.biting->candidate)});
        end_hooking({*cast_.biting});
    }

    void end_hooking(std::vector<Catch> hooked) {
        cast_.hooked = std::move(hooked);
        if (plan_.landing != Landing::instant && !cast_.hooked.empty()) {
            open_landing();
            return;
        }
        for (auto& caught : cast_.hooked) {
            caught.ending = Ending::landed;
        }
        cast_.landed = cast_.hooked;
        finish();
    }

    void open_landing() {
        const auto random = Random::stream(cast_.seed, static_cast<std::uint32_t>(cast_.fought + 1),
                                           plan_.angler.chosen_luck);
        if (plan_.landing == Landing::tile) {
            stepper(cast_.fight_progress.emplace(FightProgress{})).start(random);
            return;
        }
        const auto wounds = cast_.duel_progress
                                ? current_duel(plan_, cast_).angler.hp - cast_.duel_progress->angler_hp
                                : plan_.angler.inventory.wounds;
        stepper(cast_.duel_progress.emplace(DuelProgress{})).start(random, wounds);
    }

    /// Of a beat's ticks, only the last does anything. Returns how many it passed.
    int pass_quiet_ticks(int most) {
        auto& fight_progress = cast_.fight_progress;
        if (!fight_progress || fight_progress->part != FightProgress::Part::beats) {
            return 0;
        }
        const auto left = ticks_of_beat(current_fight(plan_, cast_), *fight_progress) - fight_progress->ticks;
        const auto quiet = std::clamp(left - 1, 0, most);
        cast_.tick += quiet;
        fight_progress->ticks += quiet;
        return quiet;
    }

    void close_fight_if_over() {
        if (!cast_.fight_progress || cast_.fight_progress->part != FightProgress::Part::over) {
            return;
        }
        close_landing(cast_.fight_progress->ending, cast_.fight_progress->beats,
                      cast_.fight_progress->perfect);
    }

    void close_duel_if_over() {
        if (!cast_.duel_progress || cast_.duel_progress->part != DuelProgress::Part::over) {
            return;
        }
        auto& duel_progress = *cast_.duel_progress;
        if (duel_progress.ending == Ending::landed) {
            auto& caught = cast_.hooked[cast_.fought];
            const auto& fish = *plan_.candidates()[caught.candidate].fish;
            std::vector<std::string> taken;
            std::ranges::transform(cast_.landed, std::back_inserter(taken), &Catch::drop);
            const auto drops =
                drop_outcomes(plan_.duel_rules, plan_.spot->as<Spot>().drops, fish.rank, plan_.angler, taken);
            caught.drop = *duel_progress.random.draw(drops);
            caught.bounty = bounty(plan_.duel_rules, fish.duel);
        }
        close_landing(duel_progress.ending, (duel_progress.turns + 1) / 2, duel_progress.is_unhurt);
    }

    void close_landing(Ending ending, int length, bool is_flawless) {
        auto& fish = cast_.hooked[cast_.fought];
        fish.ending = ending;
        fish.beats = length;
        fish.perfect = is_flawless && ending == Ending::landed;
        if (ending == Ending::landed) {
            cast_.landed.push_back(fish);
        } else if (ending == Ending::defeated) {
            cast_.landed.clear();
        }
        if (cast_.fought + 1 == cast_.hooked.size() || ending == Ending::defeated) {
            finish();
        } else {
            ++cast_.fought;
            open_landing();
        }
    }

    void finish() {
        const auto bonus = plan_.hooking == Hooking::dive
                               ? depth_bonus(plan_.column.rules, cast_.dive.depth_reached)
                               : Bonus{};
        cast_.score = bonus.applied_to(points_of(plan_, cast_.landed));
        cast_.finished = true;
        log_.push_back({.type = Event::Type::score, .tick = cast_.tick, .value = cast_.score});
    }

    const CastPlan& plan_;
    Cast& cast_;
    MoveLog& log_;
};

std::optional<Message> steering_refusal(const CastPlan& plan, const Cast& cast, const Input& input) {
    const auto extent = std::abs(std::int64_t{input.value});
    if (plan.hooking != Hooking::dive || cast.fight_progress || cast.duel_progress) {
        return phrase("Only a dive is steered.");
    }
    if (input.type == Input::Type::steer && extent > 1) {
        return phrase("Steering is left, right or neither.");
    }
    if (input.type == Input::Type::aim && extent > plan.column.rules.width_ft.thousandths / 2) {
        return phrase("The aim is beyond a wall.");
    }
    return std::nullopt;
}

std::optional<Message> action_refusal(const CastPlan& plan, const Cast& cast, const Input& input) {
    const auto action = Action::from_code(input.value);
    if (!action) {
        return phrase("The action is of no known kind.");
    }
    if (!cast.fight_progress) {
        return phrase("No fish is being fought.");
    }
    return refusal(current_fight(plan, cast), *cast.fight_progress, *action);
}

} // namespace

Cast start_cast(const CastPlan& plan, std::uint32_t seed, MoveLog& log) {
    Cast cast;
    CastStepper(plan, cast, log).start(seed);
    return cast;
}

std::optional<Message> refusal(const CastPlan& plan, const Cast& cast, const Input& input) {
    if (cast.finished) {
        return phrase("The cast is over.");
    }
    if (input.device > Device::dpad) {
        return phrase("The input comes from no known device.");
    }
    switch (input.type) {
    case Input::Type::tick:
        return awaits_turn(plan, cast)
                   ? std::optional<Message>(phrase("The fight waits for the angler's turn."))
                   : std::nullopt;
    case Input::Type::steer:
    case Input::Type::aim:
        return steering_refusal(plan, cast, input);
    case Input::Type::act:
        return action_refusal(plan, cast, input);
    case Input::Type::move:
        if (!cast.duel_progress || input.value < 0) {
            return phrase("No duel allows that move.");
        }
        return refusal(current_duel(plan, cast), *cast.duel_progress, Move::from_code(input.value));
    }
    return phrase("The input is of no known type.");
}

tl::expected<void, Message> step(const CastPlan& plan, Cast& cast, const Input& input, MoveLog& log) {
    if (auto reason = refusal(plan, cast, input)) {
        return tl::unexpected(std::move(*reason));
    }
    if (input.type == Input::Type::tick) {
        CastStepper(plan, cast, log).tick();
    } else if (input.type == Input::Type::act) {
        CastStepper(plan, cast, log).take(Action::from_code(input.value));
    } else if (input.type == Input::Type::move) {
        CastStepper(plan, cast, log).take(Move::from_code(input.value));
    } else {
        cast.dive.steering = input;
    }
    return {};
}

void wait(const CastPlan& plan, Cast& cast, int ticks, MoveLog& log) {
    CastStepper(plan, cast, log).wait(ticks);
}

const FightSetup& current_fight(const CastPlan& plan, const Cast& cast) {
    return plan.fights[cast.hooked[cast.fought].candidate];
}

const DuelSetup& current_duel(const CastPlan& plan, const Cast& cast) {
    return plan.duels[cast.hooked[cast.fought].candidate];
}

int steps_of(const CastPlan& plan, const Rolls& rolls) {
    if (plan.hooking != Hooking::dice) {
        return plan.hooking == Hooking::range ? 3 : 0;
    }
    return rolls.candidate ? 4 : plan.dice.rules.sizes[rolls.size].ranks ? 3 : 2;
}

int price_of(const CastPlan& plan, const Cast& cast, const Catch& caught) {
    return plan.hooking == Hooking::dice ? plan.dice.price(cast.rolls.size, cast.rolls.grade)
                                         : plan.candidates()[caught.candidate].fish->price;
}

bool awaits_turn(const CastPlan& plan, const Cast& cast) {
    return cast.duel_progress ? cast.duel_progress->awaits_move()
                              : plan.pace.turn_based && cast.fight_progress &&
                                    cast.fight_progress->part == FightProgress::Part::beats;
}

std::vector<Catch> hooked_fish(const Cast& cast) {
    auto catches = cast.hooked;
    for (const auto index :
         std::span(cast.dive.hooked).subspan(std::min(catches.size(), cast.dive.hooked.size()))) {
        catches.push_back({cast.dive.swimmers[index].candidate, cast.dive.swimmers[index].weight_lb});
    }
    return catches;
}

std::int64_t points_of(const CastPlan& plan, std::span<const Catch> catches) {
    std::int64_t points = 0;
    for (const auto& caught : catches) {
        points += plan.candidates()[caught.candidate].fish->points;
    }
    return points;
}

} // namespace creel
