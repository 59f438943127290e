#include "runtime/analysis/mindless/blind_play.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace creel {
namespace {

void add_scaled(std::span<const double> from, double factor, std::span<double> to) {
    for (std::size_t index = 0; index < to.size(); ++index) {
        to[index] += factor * from[index];
    }
}

void widen(std::vector<Levels>& all, std::vector<std::uint32_t>& used, std::uint32_t index, Levels levels) {
    if (all[index].empty()) {
        used.push_back(index);
    }
    all[index] = all[index].with(levels);
}

} // namespace

BlindPlay::BlindPlay(ReplyTable& table, std::vector<Chances> layers)
    : table_(table), graph_(table.graph()), layers_(std::move(layers)), slots_(graph_.slot_count()),
      standing_(table.position_count()), arrival_levels_(graph_.arrivals().size()),
      row_levels_(graph_.rows().size()) {}

Underway BlindPlay::start() const {
    const auto [row, level] = table_.start();
    return {{{row, {level, level}}}, {1}};
}

template <class Visit>
void BlindPlay::for_each_way(const Underway::Part& part, std::size_t action, const Visit& visit) {
    graph_.for_each_band(part.levels, [&](std::size_t /*band*/, Levels levels) {
        const auto& replies = table_.at({part.row, levels.low});
        for (std::size_t intent = 0; intent < replies.intents.size(); ++intent) {
            if (const auto arrival = replies.to(intent)[action].arrival; arrival != Row::none) {
                visit(arrival, levels, replies.chance(intent));
            }
        }
    });
}

Underway BlindPlay::play(std::span<const Underway* const> before, std::size_t action, int beat) {
    Underway after{.at_most = 0};
    for (const auto* fight : before) {
        after.won += fight->won;
        for (std::span<const double> chances = fight->chances; const auto& part : fight->parts) {
            for_each_way(part, action, [&](std::uint32_t arrival, Levels levels, double chance) {
                add_scaled(chances.subspan(levels.low - part.levels.low), chance, slots_of(arrival, levels));
                widen(arrival_levels_, arrivals_, arrival, levels);
            });
            chances = chances.subspan(part.levels.size());
        }
    }
    for (const auto arrival : arrivals_) {
        settle(arrival, beat, after);
    }
    clear_slots();
    after.at_most += after.won;
    after.parts.reserve(rows_.size());
    for (const auto row : rows_) {
        const auto chances = levels_in(
            standing_, after.parts.emplace_back(Underway::Part{row, std::exchange(row_levels_[row], {})}));
        after.chances.insert(after.chances.end(), chances.begin(), chances.end());
        std::ranges::fill(chances, 0);
    }
    rows_.clear();
    return after;
}

/// Lets the arrival's effect act, and keeps the states that leave some hope.
void BlindPlay::settle(std::uint32_t arrival, int beat, Underway& after) {
    const auto& own = graph_.arrivals()[arrival];
    const auto& next = graph_.after(own);
    const auto left = static_cast<std::size_t>(graph_.fight().max_beats - beat - 1);
    const auto* hopes =
        left == 0 || layers_.empty() ? nullptr : &layers_[std::min(left, layers_.size() - 1)].by_slot;
    const auto levels = arrival_levels_[arrival];
    Levels reached;
    for (std::size_t level = levels.low; level <= levels.high; ++level) {
        const auto chance = slots_[own.slot_base + level];
        const auto hope = hopes != nullptr ? (*hopes)[own.slot_base + level] : left > 0 ? 1 : 0;
        if (next[level] == StaminaLevels::landed) {
            after.won += chance;
        } else if (chance > 0 && hope > 0) {
            standing_[table_.number_of({own.row, next[level]})] += chance;
            after.at_most += chance * hope;
            reached = reached.with({next[level], next[level]});
        }
    }
    if (!reached.empty()) {
        widen(row_levels_, rows_, own.row, reached);
    }
}

std::vector<double> BlindPlay::chances_repeating(std::span<const Underway* const> fights, std::size_t action,
                                                 int beat) {
    // Forward, only to learn where they can be in each beat.
    std::vector<std::vector<Underway::Part>> places(1);
    for (const auto* fight : fights) {
        for (const auto& part : fight->parts) {
            widen(row_levels_, rows_, part.row, part.levels);
        }
    }
    for (const auto row : std::exchange(rows_, {})) {
        places.front().push_back({row, std::exchange(row_levels_[row], {})});
    }
    for (auto all = play(fights, action, beat); !all.parts.empty(); all = play(all, action, ++beat)) {
        places.push_back(all.parts);
    }

    std::vector<double> later(standing_.size());
    for (auto index = places.size(); index-- > 0;) {
        sum_back(places[index], action, later);
        for (const auto& part :
             index + 1 < places.size() ? std::span(places[index + 1]) : std::span<Underway::Part>()) {
            std::ranges::fill(levels_in(later, part), 0);
        }
        std::swap(later, standing_);
    }
    std::vector<double> chances;
    for (const auto* fight : fights) {
        auto& chance = chances.emplace_back(fight->won);
        for (auto shares = fight->chances.begin(); const auto& part : fight->parts) {
            const auto worth = levels_in(later, part);
            chance = std::inner_product(worth.begin(), worth.end(), shares, chance);
            shares += std::ssize(worth);
        }
    }
    return chances;
}

/// Fills `standing_` with the chances to win from these parts, given those of a beat later.
void BlindPlay::sum_back(std::span<const Underway::Part> parts, std::size_t action,
                         const std::vector<double>& later) {
    for (const auto& part : parts) {
        for_each_way(part, action, [this](std::uint32_t arrival, Levels levels, double /*chance*/) {
            widen(arrival_levels_, arrivals_, arrival, levels);
        });
    }
    for (const auto arrival : arrivals_) {
        const auto& own = graph_.arrivals()[arrival];
        const auto& next = graph_.after(own);
        const auto standing = graph_.rows()[own.row].standing;
        for (std::size_t level = arrival_levels_[arrival].low; level <= arrival_levels_[arrival].high;
             ++level) {
            const double beyond = next[level] == StaminaLevels::landed ? 1 : 0;
            slots_[own.slot_base + level] =
                standing.contains(next[level]) ? later[table_.number_of({own.row, next[level]})] : beyond;
        }
    }
    for (const auto& part : parts) {
        for_each_way(part, action, [&](std::uint32_t arrival, Levels levels, double chance) {
            add_scaled(slots_of(arrival, levels), chance, levels_in(standing_, {part.row, levels}));
        });
    }
    clear_slots();
}

void BlindPlay::clear_slots() {
    for (const auto arrival : arrivals_) {
        std::ranges::fill(slots_of(arrival, std::exchange(arrival_levels_[arrival], {})), 0);
    }
    arrivals_.clear();
}

} // namespace creel
