#include "runtime/analysis/bots/totals.h"

#include "runtime/core/ticks.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace creel {
namespace {

/// The standard errors that hold 95% of a normal distribution.
constexpr double deviations = 1.96;

/// Student's t for 95%, which is wider for a small sample. Past the table, Fisher's series is good to 0.003.
double deviations_for(std::int64_t size) {
    constexpr std::array fewest{12.706, 4.303, 3.182, 2.776};
    const auto freedom = std::max<std::int64_t>(1, size - 1);
    if (freedom <= std::ssize(fewest)) {
        return fewest.at(static_cast<std::size_t>(freedom - 1));
    }
    const auto inverse = 1 / static_cast<double>(freedom);
    return deviations + (inverse * (2.372 + (inverse * (2.823 + (inverse * 2.556)))));
}

std::int64_t sum_of(const std::vector<std::int64_t>& counts) {
    return std::reduce(counts.begin(), counts.end());
}

} // namespace

Estimate share_of(std::int64_t hits, std::int64_t tries) {
    if (tries == 0) {
        return {0, 0, 1};
    }
    const auto size = static_cast<double>(tries);
    const auto share = static_cast<double>(hits) / size;
    const auto pull = deviations * deviations / size;
    const auto middle = (share + (pull / 2)) / (1 + pull);
    const auto margin = deviations * std::sqrt(((share * (1 - share)) + (pull / 4)) / size) / (1 + pull);
    return {share, std::clamp(middle - margin, 0.0, share), std::clamp(middle + margin, share, 1.0)};
}

void Spread::add(std::int64_t figure) {
    std::int64_t unit = 1;
    while (figure >= 1000 * unit) {
        unit *= 10;
    }
    sum += figure;
    ++counts[unit == 1 ? figure : figure / unit * unit];
}

Spread& Spread::operator+=(const Spread& more) {
    sum += more.sum;
    for (const auto& [figure, count] : more.counts) {
        counts[figure] += count;
    }
    return *this;
}

std::int64_t Spread::size() const {
    std::int64_t total = 0;
    for (const auto& [figure, count] : counts) {
        total += count;
    }
    return total;
}

Estimate Spread::mean(double divisor) const {
    const auto total = static_cast<double>(size());
    if (total == 0) {
        return {};
    }
    const auto mean = static_cast<double>(sum) / total;
    double squares = 0;
    for (const auto& [figure, count] : counts) {
        squares += static_cast<double>(count) * std::pow(static_cast<double>(figure) - mean, 2);
    }
    const auto margin = deviations_for(size()) * std::sqrt(squares / std::max(1.0, total - 1) / total);
    return {mean / divisor, (mean - margin) / divisor, (mean + margin) / divisor};
}

Totals Totals::empty_for(const CastPlan& plan) {
    Totals totals;
    for (const auto& candidate : plan.candidates()) {
        totals.fish.push_back(candidate.record->id());
    }
    totals.hooked.resize(totals.fish.size());
    totals.landed.resize(totals.fish.size());
    totals.endings.resize(static_cast<std::size_t>(Ending::defeated) + 1);
    totals.cells.resize(plan.board ? plan.board->cells.size() : 0);
    return totals;
}

void Totals::add(const CastPlan& plan, const Cast& cast, const MoveLog& log) {
    ++runs;
    bites += cast.hooked.empty() ? 0 : 1;
    std::int64_t coins = 0;
    for (const auto& caught : cast.hooked) {
        ++hooked[caught.candidate];
        ++endings[static_cast<std::size_t>(caught.ending)];
        coins += caught.bounty;
        if (caught.beats > 0) {
            beats.add(caught.beats);
        }
    }
    for (const auto& caught : cast.landed) {
        ++landed[caught.candidate];
        perfect += caught.perfect ? 1 : 0;
        coins += price_of(plan, cast, caught);
    }
    for (const auto& event : plan.board ? std::span(log) : std::span<const Event>()) {
        if (event.type == Event::Type::beat) {
            ++cells[plan.board->index_of({static_cast<int>(event.x), static_cast<int>(event.depth)})];
        }
    }
    score.add(cast.score);
    worth.add(coins);
    ticks.add(cast.tick);
    if (plan.hooking == Hooking::dive) {
        depth.add(cast.dive.depth_reached);
    }
}

Totals& Totals::operator+=(const Totals& more) {
    visit_counts(
        []<class Count>(const char* /*key*/, Count& own, const Count& other) {
            if constexpr (std::ranges::range<Count>) {
                std::ranges::transform(own, other, own.begin(), std::plus());
            } else {
                own += other;
            }
        },
        *this, more);
    return *this;
}

Estimate Totals::figure(Metric metric) const {
    switch (metric) {
    case Metric::win_rate:
        return share_of(sum_of(landed), sum_of(hooked));
    case Metric::perfect_rate:
        return share_of(perfect, sum_of(hooked));
    case Metric::bite_rate:
        return share_of(bites, runs);
    case Metric::score:
        return score.mean();
    case Metric::worth:
        return worth.mean();
    case Metric::beats:
        return beats.mean();
    case Metric::depth_ft:
        return depth.mean(Decimal::one);
    case Metric::seconds:
        return ticks.mean(ticks_per_second);
    }
    return {};
}

std::vector<Metric> Totals::metrics() const {
    std::vector<Metric> telling;
    if (!beats.counts.empty()) {
        telling = {Metric::win_rate, Metric::perfect_rate, Metric::beats};
    }
    if (bites < runs) {
        telling.push_back(Metric::bite_rate);
    }
    telling.insert(telling.end(), {Metric::score, Metric::worth, Metric::seconds});
    if (!depth.counts.empty()) {
        telling.push_back(Metric::depth_ft);
    }
    return telling;
}

Numeral figure_text(Metric metric, double figure) {
    return {is_rate(metric) ? fmt::format("{:.1f}%", 100 * figure) : fmt::format("{:.1f}", figure)};
}

Numeral estimate_text(Metric metric, const Estimate& estimate) {
    return {figure_text(metric, estimate.value) + " ± " + figure_text(metric, estimate.margin())};
}

} // namespace creel
