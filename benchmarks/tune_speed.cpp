#include "benchmarks/groups.h"
#include "benchmarks/report.h"
#include "content/model/kinds/spot.h"
#include "content/starter/starter.h"
#include "runtime/core/random.h"
#include "runtime/pipeline/balance/tune.h"

#include <QElapsedTimer>

#include <algorithm>
#include <cmath>

namespace creel::benchmark {
namespace {

std::vector<Knob> staminas_at(const Snapshot& content, const std::string& spot) {
    std::vector<Knob> knobs;
    for (const auto& id : content.find(Spot::kind(), spot)->as<Spot>().fish) {
        knobs.push_back(Knob::at(content, {&Fish::kind(), id}, {"tile", "stamina"}).value_or(Knob()));
    }
    return knobs;
}

Snapshot scaled(const Snapshot& content, const std::vector<Knob>& knobs,
                const std::function<double()>& factor) {
    std::vector<Decimal> values;
    std::ranges::transform(knobs, std::back_inserter(values), [&factor](const Knob& knob) {
        return knob.rounded(factor() * knob.today.to_double());
    });
    return content.with(turn_knobs(content, knobs, values));
}

/// Until every target holds, with each number drawn from a quarter of its value to four times that.
double casts_of_a_random_search(const Snapshot& content, const std::vector<Knob>& knobs, std::uint32_t seed) {
    constexpr int most_tries = 400;
    Prover prover;
    Gauge gauge(prover);
    auto random = Random::stream(seed, 0);
    auto targets = targets_of(content);
    std::erase_if(targets,
                  [&](const Figure& target) { return target.knobs_that_bear(content, knobs).empty(); });
    for (int tries = 0; tries < most_tries; ++tries) {
        const auto candidate = scaled(content, knobs, [&random] {
            return std::pow(4, static_cast<double>(random.between(-1000, 1000)) / 1000);
        });
        if (std::ranges::all_of(targets, [&](const Figure& target) {
                return target.holds(gauge.measure(candidate, target).value_or(Estimate()).value);
            })) {
            break;
        }
    }
    return static_cast<double>(gauge.casts());
}

} // namespace

void measure_tuning(const Starter& /*starter*/) {
    const auto starter = starter_project();
    for (const auto& [spot, factor] :
         {std::pair{"heron_bend", 2.0}, {"glass_pool", 2.0}, {"alder_fork", 0.5}}) {
        const auto content = scaled(starter, staminas_at(starter, spot), [by = factor] { return by; });
        const auto knobs = staminas_at(content, spot);
        const auto name = QStringLiteral("%1, staminas × %2").arg(spot).arg(factor);
        Prover prover;
        QElapsedTimer timer;
        timer.start();
        const auto tuning = tune(content, knobs, 1, prover).value_or(Tuning());
        const auto ms = static_cast<double>(timer.elapsed());
        std::array<double, 3> blind{};
        std::ranges::generate(
            blind, [&, seed = 0U]() mutable { return casts_of_a_random_search(content, knobs, ++seed); });
        std::ranges::sort(blind);
        const auto casts = static_cast<double>(tuning.casts);
        report("Time to tune " + name, figure(ms, "ms"), {}, "20 s", tuning.is_met && ms <= 20'000);
        report("Casts to tune " + name, figure(casts, ""), "a random search " + figure(blind[1], ""),
               "a fifth", tuning.is_met && 5 * casts <= blind[1]);
    }
    Prover prover;
    if (const auto bot = CareerBot::prepare(starter.without_drafts(), BotSkill::average, prover)) {
        constexpr std::size_t careers = 64;
        const auto begun = std::clock();
        bot->play_many(1, careers);
        const auto rate = careers * CLOCKS_PER_SEC / static_cast<double>(std::clock() - begun);
        report("The average bot's careers on one core", QStringLiteral("%1 /s").arg(rate, 0, 'f', 1), {},
               "20", rate >= 20);
    }
}

} // namespace creel::benchmark
