#include "runtime/pipeline/balance/knob_search.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace creel {
namespace {

constexpr double far_away = 1e6;

/// The knobs that are turned together to measure one slope. A career is slow, so it takes all the knobs of a
/// field at once.
std::vector<std::vector<std::size_t>> gangs_of(std::span<const Knob> knobs,
                                               std::span<const std::size_t> chosen, std::size_t most) {
    std::map<std::string, std::vector<std::size_t>> gangs;
    for (const auto index : chosen) {
        const auto& knob = knobs[index];
        if (knob.range.min < knob.range.max) {
            gangs[chosen.size() <= most ? knob.text()
                                        : std::string(knob.record.kind->key) + knob.field.text()]
                .push_back(index);
        }
    }
    std::vector<std::vector<std::size_t>> listed_gangs;
    std::ranges::transform(gangs, std::back_inserter(listed_gangs),
                           [](const auto& entry) { return entry.second; });
    return listed_gangs;
}

/// By at least one step, if its range allows.
Decimal turned_by(const Knob& knob, Decimal from, double way) {
    const auto turned = knob.value_at(knob.position_of(from) + way);
    return turned != from ? turned
                          : knob.rounded(from.to_double() + std::copysign(knob.is_whole ? 1 : 0.001, way));
}

} // namespace

KnobSearch::KnobSearch(const Snapshot& content, std::span<const Knob> knobs, std::span<const Figure> targets,
                       Gauge& gauge, const Progress& progress)
    : today_(content), knobs_(knobs.begin(), knobs.end()), targets_(targets), gauge_(gauge),
      progress_(progress), aims_(targets.size()), made_({}, content) {
    for (const auto& knob : knobs) {
        made_.first.push_back(knob.today);
        best_.push_back(std::clamp(knob.today, knob.range.min, knob.range.max));
    }
    for (std::size_t target = 0; target < targets.size(); ++target) {
        aims_[target].knobs = targets[target].knobs_that_bear(content, knobs);
    }
}

void KnobSearch::run() {
    constexpr int most_steps = 16;
    constexpr double widest_probe = 3;
    auto probe = 0.3;
    bool has_scaled = false;
    for (int steps = 0; steps < most_steps && probe < widest_probe && proceed(progress_, 0, 1); ++steps) {
        find_missed(false);
        if (shortfall(best_) == 0) {
            trim();
            // Careers are slow, and so are looked at only once all else holds.
            if (!find_missed(false) && !find_missed(true)) {
                return;
            }
        }
        steps += has_slow_target() ? 1 : 0;
        const auto before = shortfall(best_);
        const auto has_stalled = [&] { return shortfall(best_) > 0.6 * before; };
        step(probe);
        // A rate climbs in stairs, or is stuck at 0 or 1, and slopes then mislead.
        if (has_stalled() && !std::exchange(has_scaled, true)) {
            scale_together();
        }
        if (has_stalled() && !has_slow_target()) {
            poll(probe / 2);
        }
        probe = shortfall(best_) > 0.9 * before ? 2 * probe : 0.3;
    }
}

void KnobSearch::aim_further_in(std::size_t target, double luck) {
    auto& aim = aims_[target];
    aim.pulls = true;
    (luck < 0 ? aim.above_min : aim.below_max) += std::abs(luck);
}

bool KnobSearch::pin(std::size_t knob) {
    auto& pinned = knobs_[knob];
    if (pinned.today < pinned.range.min || pinned.today > pinned.range.max) {
        return false;
    }
    pinned.range = {pinned.today, pinned.today};
    best_[knob] = pinned.today;
    return true;
}

const Snapshot& KnobSearch::content_with(const Values& values) {
    if (made_.first != values) {
        const auto edit = turn_knobs(today_, knobs_, values);
        made_ = {values, edit.empty() ? today_ : today_.with(edit)};
    }
    return made_.second;
}

Gauge::Reading KnobSearch::measure(const Values& values, std::size_t target) {
    std::pair<std::size_t, Values> key{target, {}};
    for (const auto knob : aims_[target].knobs) {
        key.second.push_back(values[knob]);
    }
    if (const auto known = readings_.find(key); known != readings_.end()) {
        return known->second;
    }
    return readings_.emplace(key, gauge_.measure(content_with(values), targets_[target], progress_))
        .first->second;
}

double KnobSearch::level_of(std::size_t target, double value) const {
    constexpr double rim = 0.002;
    return is_rate(targets_[target].trial.metric) ? std::log((value + rim) / (1 - value + rim))
                                                  : std::log(std::max(0.0, value) + rim);
}

std::pair<double, double> KnobSearch::aimed_levels(std::size_t target, const Estimate& estimate) const {
    const auto& trial = targets_[target].trial;
    const bool is_share = is_rate(trial.metric);
    const auto min = trial.min.to_double();
    const auto max = std::min(trial.max.to_double(), is_share ? 1 : far_away * far_away);
    const auto inside = [&](double bound, double extra) {
        // What the error would be at the bound.
        const auto error = is_share ? share_of(std::llround(bound * trial.runs), trial.runs).margin()
                                    : estimate.margin() * bound / std::max(1e-9, estimate.value);
        return std::min(std::min(error, 0.3 * std::min(max - min, bound)) + extra, 0.45 * (max - min));
    };
    const bool is_open_above = trial.max == Target::no_max || (is_share && max >= 1);
    return {min == 0 ? -far_away : level_of(target, min + inside(min, aims_[target].above_min)),
            is_open_above ? far_away : level_of(target, max - inside(max, aims_[target].below_max))};
}

double KnobSearch::shortfall(const Values& values) {
    double sum = 0;
    for (std::size_t target = 0; target < targets_.size(); ++target) {
        if (!aims_[target].pulls) {
            continue;
        }
        const auto estimate = measure(values, target);
        if (!estimate) {
            return far_away;
        }
        const auto [low, high] = aimed_levels(target, *estimate);
        const auto level = level_of(target, estimate->value);
        sum += std::pow(level - std::clamp(level, low, high), 2);
    }
    return sum;
}

bool KnobSearch::find_missed(bool of_careers) {
    bool has_found = false;
    for (std::size_t target = 0; target < targets_.size(); ++target) {
        if (auto& aim = aims_[target]; targets_[target].is_of_career() == of_careers && !aim.pulls) {
            const auto estimate = measure(best_, target);
            aim.pulls = !estimate || !targets_[target].holds(estimate->value);
            has_found = has_found || aim.pulls;
        }
    }
    return has_found;
}

LinearBound KnobSearch::linearised(std::size_t target, double probe) {
    LinearBound bound{std::vector<double>(knobs_.size()), -far_away, far_away};
    const auto here = measure(best_, target);
    if (!here) {
        return bound;
    }
    const auto level = level_of(target, here->value);
    for (const auto& gang : gangs_of(knobs_, aims_[target].knobs, targets_[target].is_of_career() ? 4 : 40)) {
        // The second way is tried only if the first tells nothing.
        for (const auto way : {-probe, probe}) {
            auto probed = best_;
            double moved = 0;
            for (const auto index : gang) {
                const auto& knob = knobs_[index];
                probed[index] = turned_by(knob, best_[index], way);
                moved += knob.position_of(probed[index]) - knob.position_of(best_[index]);
            }
            if (const auto there = measure(probed, target);
                there && moved != 0 && there->value != here->value) {
                for (const auto index : gang) {
                    bound.slopes[index] = (level_of(target, there->value) - level) / moved;
                }
                break;
            }
        }
    }
    auto at_today = level;
    for (std::size_t index = 0; index < knobs_.size(); ++index) {
        at_today -= bound.slopes[index] * (knobs_[index].position_of(best_[index]) -
                                           knobs_[index].position_of(knobs_[index].today));
    }
    // A little further than needed, since the slopes are rough, and `trim` takes back what was too much.
    const auto [low, high] = aimed_levels(target, *here);
    const auto spare = std::min(0.04, (high - low) / 3);
    bound.low = low + spare - at_today;
    bound.high = high - spare - at_today;
    return bound;
}

void KnobSearch::step(double probe) {
    const auto reach = std::max(1.0, 2 * probe);
    std::vector<LinearBound> bounds;
    for (std::size_t target = 0; target < targets_.size(); ++target) {
        if (aims_[target].pulls) {
            bounds.push_back(linearised(target, probe));
        }
    }
    std::vector<std::pair<double, double>> box;
    for (std::size_t index = 0; index < knobs_.size(); ++index) {
        const auto& knob = knobs_[index];
        const auto here = knob.position_of(best_[index]);
        const auto today = knob.position_of(knob.today);
        box.emplace_back(std::max(here - reach, knob.position_of(knob.range.min)) - today,
                         std::min(here + reach, knob.position_of(knob.range.max)) - today);
    }
    auto goal = nearest_point(bounds, box);
    for (std::size_t index = 0; index < knobs_.size(); ++index) {
        goal[index] += knobs_[index].position_of(knobs_[index].today);
    }
    const auto from = best_;
    const auto before = shortfall(from);
    for (const auto share : {1.0, 0.5, 1.6, 0.25, 2.5}) {
        if (consider(between(from, goal, share)) && shortfall(best_) < before / 4) {
            break;
        }
    }
}

void KnobSearch::scale_together() {
    for (const auto& gang : gangs_of(knobs_, pulled_knobs(), 0)) {
        const auto scaled_by = [&, from = best_](double stride) {
            auto values = from;
            for (const auto index : gang) {
                values[index] =
                    knobs_[index].value_at(knobs_[index].position_of(knobs_[index].today) + stride);
            }
            return values;
        };
        const auto nearest_of = [&](std::initializer_list<double> strides) {
            return std::ranges::min(strides, {}, [&](double stride) { return shortfall(scaled_by(stride)); });
        };
        auto stride = nearest_of({-0.7, 0.7, -1.4, 1.4, 0});
        for (const auto gap : {0.35, 0.18, 0.09, 0.04}) {
            stride =
                shortfall(scaled_by(stride)) > 0 ? nearest_of({stride, stride - gap, stride + gap}) : stride;
        }
        consider(scaled_by(stride));
    }
}

void KnobSearch::poll(double stride) {
    for (const auto index : pulled_knobs()) {
        for (const auto way : {-stride, stride}) {
            auto candidate = best_;
            candidate[index] = knobs_[index].value_at(knobs_[index].position_of(best_[index]) + way);
            if (shortfall(best_) == 0 || consider(candidate)) {
                break;
            }
        }
    }
}

bool KnobSearch::consider(const Values& candidate) {
    const bool is_nearer = shortfall(candidate) < shortfall(best_);
    best_ = is_nearer ? candidate : best_;
    return is_nearer;
}

std::vector<std::size_t> KnobSearch::pulled_knobs() const {
    std::set<std::size_t> pulled;
    for (const auto& aim : aims_) {
        if (aim.pulls) {
            pulled.insert(aim.knobs.begin(), aim.knobs.end());
        }
    }
    return {pulled.begin(), pulled.end()};
}

bool KnobSearch::has_slow_target() const {
    for (std::size_t target = 0; target < targets_.size(); ++target) {
        if (aims_[target].pulls && targets_[target].is_of_career()) {
            return true;
        }
    }
    return false;
}

void KnobSearch::trim() {
    Values today;
    std::vector<double> found;
    for (std::size_t index = 0; index < knobs_.size(); ++index) {
        today.push_back(std::clamp(knobs_[index].today, knobs_[index].range.min, knobs_[index].range.max));
        found.push_back(knobs_[index].position_of(best_[index]));
    }
    const auto take = [this](const Values& candidate) {
        const bool holds = shortfall(candidate) == 0;
        best_ = holds ? candidate : best_;
        return holds;
    };
    // First all of them together, by halving the way back to today.
    std::pair way{0.0, 1.0};
    for (int halvings = 0; halvings < (has_slow_target() ? 3 : 5); ++halvings) {
        const auto middle = std::midpoint(way.first, way.second);
        (take(between(today, found, middle)) ? way.second : way.first) = middle;
    }
    for (std::size_t index = 0; index < knobs_.size() && !has_slow_target(); ++index) {
        auto candidate = best_;
        candidate[index] = today[index];
        bool goes_on = !take(candidate) && knobs_[index].is_whole;
        for (int steps = 0; steps < 3 && goes_on; ++steps) {
            candidate[index] =
                knobs_[index].rounded(best_[index].to_double() + (best_[index] < today[index] ? 1 : -1));
            goes_on = take(candidate);
        }
    }
}

KnobSearch::Values KnobSearch::between(const Values& from, const std::vector<double>& to,
                                       double share) const {
    Values values;
    for (std::size_t index = 0; index < knobs_.size(); ++index) {
        const auto start = knobs_[index].position_of(from[index]);
        values.push_back(std::abs(to[index] - start) < 1e-9
                             ? from[index]
                             : knobs_[index].value_at(std::lerp(start, to[index], share)));
    }
    return values;
}

} // namespace creel
