#include "runtime/analysis/odds/duel_odds.h"

#include "runtime/analysis/odds/dice_odds.h"
#include "runtime/core/duel/spoils.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <span>

namespace creel {
namespace {

constexpr double negligible = 1e-13;
constexpr std::size_t most_cells = 16'000'000;
constexpr double most_steps = 2e10;

/// The chance of each damage from 0 up. The last stands for that much or more.
using Harm = std::vector<double>;

Harm harm_of(const Dice& dice, int most) {
    const auto sides = static_cast<std::size_t>(dice.sides);
    // By how far the sum is over its least.
    std::vector<double> sums{1};
    for (int die = 0; die < dice.count; ++die) {
        std::vector<double> next(sums.size() + sides - 1);
        double window = 0;
        for (std::size_t sum = 0; sum < next.size(); ++sum) {
            window += (sum < sums.size() ? sums[sum] : 0) - (sum >= sides ? sums[sum - sides] : 0);
            next[sum] = std::max(0.0, window) / dice.sides;
        }
        sums = std::move(next);
    }
    Harm harm(static_cast<std::size_t>(most) + 1);
    for (int total = dice.count + dice.bonus; const auto chance : sums) {
        harm[static_cast<std::size_t>(std::clamp(total++, 0, most))] += chance;
    }
    return harm;
}

/// The chance of each pair of healths: a row for each of one side's, from 1 up.
struct Healths {
    std::size_t rows = 0;
    std::size_t columns = 0;
    std::vector<double> chances = std::vector<double>(rows * columns);

    std::span<double> row(std::size_t index) { return std::span(chances).subspan(index * columns, columns); }
    std::span<const double> row(std::size_t index) const {
        return std::span(chances).subspan(index * columns, columns);
    }

    Healths transposed() const {
        Healths flipped{columns, rows};
        for (std::size_t index = 0; index < rows; ++index) {
            for (std::size_t column = 0; column < columns; ++column) {
                flipped.chances[(column * rows) + index] = chances[(index * columns) + column];
            }
        }
        return flipped;
    }
};

/// Carries the chance of every state of a duel forward, turn by turn.
class Forecast {
public:
    Forecast(const DuelSetup& duel, const Progress& progress) : duel_(duel), progress_(progress) {}

    /// The chance that this side is the one to fall, over all that has been followed.
    double falls(Side side) const { return falls_.at(static_cast<std::size_t>(side)); }

    bool follow(Side first, double share) {
        const auto size_of = [this](Side side) { return static_cast<std::size_t>(duel_.combatant(side).hp); };
        if (size_of(first) * size_of(other(first)) > most_cells / 4) {
            return false;
        }
        // The rows are always those of the side that acts next.
        std::map<TurnState, Healths> states;
        states.try_emplace(TurnState::start_of(duel_), Healths{size_of(first), size_of(other(first))})
            .first->second.chances.back() = share;
        const auto fallen_before = falls(Side::angler) + falls(Side::fish);
        auto side = first;
        for (int turn = 0; turn < 2 * duel_.rules.max_rounds &&
                           share + fallen_before - falls(Side::angler) - falls(Side::fish) > negligible;
             ++turn) {
            std::map<TurnState, Healths> next;
            for (const auto& [turn_state, healths] : states) {
                if (!proceed(progress_, 0, 1) || steps_ > most_steps ||
                    next.size() * healths.chances.size() > most_cells) {
                    return false;
                }
                take_turn(turn_state, healths, side, next);
            }
            states = std::move(next);
            side = other(side);
        }
        return true;
    }

private:
    void take_turn(const TurnState& turn_state, const Healths& before, Side side,
                   std::map<TurnState, Healths>& next) {
        const auto [damage, loses_turn] = upkeep(duel_, turn_state, side);
        Healths kept{before.rows, before.columns};
        strike(before, harm({0, 1, damage}, side), 1, side, kept);
        const auto healths = kept.transposed();

        const auto attack = attack_of(duel_, turn_state, side);
        std::map<Hit, double> hits;
        for_each_chance(roll_outcomes(attack.bonus, attack.edge),
                        [&, lost = loses_turn](const Roll& roll, double chance) {
                            hits[lost ? Hit::miss : attack.judge(roll)] += chance;
                        });
        for (const auto& [hit, chance] : hits) {
            auto& after = next.try_emplace(after_turn(duel_, turn_state, side, hit != Hit::miss),
                                           Healths{healths.rows, healths.columns})
                              .first->second;
            strike(healths, harm(attack.dice_for(hit), other(side)), chance, other(side), after);
        }
    }

    /// Adds `share` of `before` to `after`, with the harm done to the side of the rows.
    void strike(const Healths& before, const Harm& harm, double share, Side victim, Healths& after) {
        for (std::size_t row = 0; row < before.rows; ++row) {
            const auto source = before.row(row);
            const auto mass = std::accumulate(source.begin(), source.end(), 0.0);
            for (std::size_t damage = 0; mass > 0 && damage < harm.size(); ++damage) {
                const auto chance = share * harm[damage];
                if (damage > row) {
                    falls_.at(static_cast<std::size_t>(victim)) += mass * chance;
                } else if (chance > 0) {
                    const auto target = after.row(row - damage);
                    for (std::size_t column = 0; column < source.size(); ++column) {
                        target[column] += chance * source[column];
                    }
                    steps_ += static_cast<double>(source.size());
                }
            }
        }
        steps_ += 8 * static_cast<double>(before.chances.size());
    }

    const Harm& harm(const Dice& dice, Side victim) {
        auto& known = harms_[{dice, victim}];
        if (known.empty()) {
            known = harm_of(
                dice, std::clamp((dice.count * dice.sides) + dice.bonus, 0, duel_.combatant(victim).hp));
        }
        return known;
    }

    const DuelSetup& duel_;
    const Progress& progress_;
    std::array<double, 2> falls_{};
    std::map<std::pair<Dice, Side>, Harm> harms_;
    double steps_ = 0;
};

double chance_of_saving(const DuelSetup& duel) {
    const auto needed = duel.rules.saves_needed;
    std::map<std::pair<int, int>, double> tallies{{{0, 0}, 1}};
    double saved = 0;
    // A save only ever adds entries further on.
    for (const auto& [tally, share] : tallies) {
        const Saves saves{tally.first, tally.second};
        if (saves.successes == needed || saves.failures == needed) {
            saved += saves.successes == needed ? share : 0;
            continue;
        }
        for_each_chance(roll_outcomes(duel.luck), [&, reached = share](const Roll& roll, double chance) {
            const auto next = after_save(duel, saves, roll);
            tallies[{next.successes, next.failures}] += reached * chance;
        });
    }
    return saved;
}

} // namespace

std::optional<DuelOdds> odds_of_duel(const DuelSetup& duel, const Progress& progress) {
    std::map<Side, double> firsts;
    for_each_chance(roll_outcomes(0), [&](const Roll& angler, double share) {
        for_each_chance(roll_outcomes(duel.initiative), [&](const Roll& fish, double chance) {
            firsts[first_to_act(angler, fish)] += share * chance;
        });
    });
    Forecast forecast(duel, progress);
    for (const auto& [first, share] : firsts) {
        if (!forecast.follow(first, share)) {
            return std::nullopt;
        }
    }
    const auto falls = std::min(1.0, forecast.falls(Side::angler));
    const auto saved = chance_of_saving(duel);
    return DuelOdds{std::min(1.0, forecast.falls(Side::fish)), falls * saved, falls * (1 - saved)};
}

std::optional<CastForecast> DuelOddsCache::forecasts(const CastPlan& plan, const Odds& odds,
                                                     const Progress& progress) {
    CastForecast sum;
    for (std::size_t index = 0; index < plan.duels.size(); ++index) {
        const auto duel = answer(plan.duels[index], progress);
        if (!duel) {
            return std::nullopt;
        }
        const auto given_a_bite = odds.fish[index] == 0 ? 0 : odds.fish[index] / (1 - odds.nothing);
        sum.duels.push_back(*duel);
        sum.win += given_a_bite * duel->win;
        sum.survival -= given_a_bite * duel->defeated;
        sum.earnings +=
            duel->win * (odds.takings[index] +
                         (odds.fish[index] * bounty(plan.duel_rules, plan.candidates()[index].fish->duel)));
    }
    sum.survival += 1;
    return sum;
}

std::optional<DuelOdds> DuelOddsCache::answer(const DuelSetup& duel, const Progress& progress) {
    constexpr std::size_t most_answers = 20'000;
    {
        const std::lock_guard lock(mutex_);
        if (const auto known = answers_.find(duel); known != answers_.end()) {
            return known->second;
        }
    }
    const auto odds = proceed(progress, 0, 1) ? odds_of_duel(duel, progress) : std::nullopt;
    if (odds || proceed(progress, 0, 1)) {
        const std::lock_guard lock(mutex_);
        if (answers_.size() == most_answers) {
            answers_.clear();
        }
        answers_.emplace(duel, odds);
    }
    return odds;
}

} // namespace creel
