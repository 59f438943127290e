#include "runtime/pipeline/balance/tune.h"

#include "content/model/findings/finding_codes.h"
#include "content/model/limits.h"
#include "content/model/references.h"
#include "runtime/core/random.h"
#include "runtime/pipeline/balance/knob_search.h"
#include "runtime/pipeline/check.h"

#include <algorithm>

namespace creel {
namespace {

/// Its errors and warnings, but for those that bots measure. None if it was cancelled.
std::optional<Findings> faults_of(const Snapshot& content, Prover& prover, const Progress& progress) {
    auto findings = check_proofs_alone(content, check_quickly(content), prover, progress);
    if (findings) {
        std::erase_if(*findings, [](const Finding& finding) { return finding.severity == Severity::note; });
    }
    return findings;
}

/// The first fault that the tuned content has, and today's has not.
std::optional<Finding> new_fault(const Snapshot& today, const Snapshot& tuned, Prover& prover,
                                 const Progress& progress) {
    const auto after = faults_of(tuned, prover, progress).value_or(Findings());
    const auto before = after.empty() ? Findings() : faults_of(today, prover, progress).value_or(Findings());
    const auto fresh = std::ranges::find_if(after, [&before](const Finding& finding) {
        return std::ranges::none_of(before, [&finding](const Finding& known) {
            return known.code == finding.code && known.record == finding.record &&
                   known.field == finding.field;
        });
    });
    return fresh != after.end() ? std::optional(*fresh) : std::nullopt;
}

/// Puts back the turned knobs that the faulty record uses, for good. False if there are none.
bool pin_culprits(KnobSearch& search, const Snapshot& content, std::span<const Knob> knobs,
                  const Finding& fault) {
    const auto record = content.find(fault.record);
    const auto used = record ? with_dependencies(content, record) : std::vector<RecordPtr>();
    bool has_pinned = false;
    for (std::size_t index = 0; index < knobs.size(); ++index) {
        if (search.values()[index] != knobs[index].today &&
            std::ranges::count(used, knobs[index].record, &Record::key) > 0) {
            has_pinned = search.pin(index) || has_pinned;
        }
    }
    return has_pinned;
}

/// Measures each target that has moved on other seeds, and has the search aim further in where one fails.
bool confirm(Tuning& tuning, KnobSearch& search, Gauge& gauge, std::uint32_t seed, const Progress& progress) {
    bool all_hold = true;
    for (std::size_t index = 0; index < tuning.targets.size(); ++index) {
        auto& target = tuning.targets[index];
        if (!target.has_moved()) {
            continue;
        }
        auto fresh = target.figure;
        // Careers count up from their seed, so this keeps clear of the target's own.
        fresh.trial.seed = static_cast<int>(
            (static_cast<std::uint32_t>(fresh.trial.seed) + 100'000 + (seed % 1'000'000'000)) % limits::seed);
        fresh.trial.runs *= fresh.is_of_career() ? 2 : 3;
        const auto reading = gauge.measure(search.content(), fresh, progress);
        target.confirmed = reading.value_or(Estimate{.value = -1});
        if (!target.is_met()) {
            search.aim_further_in(index, reading ? reading->value - target.after->value : 0);
            all_hold = false;
        }
    }
    return all_hold;
}

Message conflict_words(const Snapshot& content, const Tuning& tuning) {
    std::vector<Message::Argument> missed;
    std::vector<Message::Argument> held;
    for (const auto& target : tuning.targets) {
        if (!target.is_met() || target.has_pulled) {
            (target.is_met() ? held : missed).emplace_back(target.figure.words(content));
        }
    }
    // A target that the numbers do not move is in conflict with none.
    const bool has_moved = std::ranges::any_of(tuning.targets, [](const Tuning::OfTarget& target) {
        return !target.is_met() && target.has_moved();
    });
    return held.empty() || !has_moved
               ? Message(phrase("No values were found for these numbers that meet: %1."), {listed(missed)})
               : Message(phrase("No values were found for these numbers that meet %1 together with %2."),
                         {listed(missed), listed(held)});
}

} // namespace

std::optional<Tuning> tune(const Snapshot& content, std::span<const Knob> knobs, std::uint32_t seed,
                           Prover& prover, const Progress& progress) {
    constexpr std::uint32_t most_attempts = 4;
    // How long a search takes is not known, so the bar only creeps toward its end.
    std::size_t steps = 0;
    bool is_wanted = true;
    const Progress pulse = [&](std::size_t /*done*/, std::size_t /*total*/) {
        ++steps;
        is_wanted = is_wanted && proceed(progress, steps, steps + 2000);
        return is_wanted;
    };
    Gauge gauge(prover);
    const auto figures = targets_of(content);
    KnobSearch search(content, knobs, figures, gauge, pulse);
    Tuning tuning;
    for (const auto& figure : figures) {
        tuning.targets.push_back({figure, gauge.measure(content, figure, pulse)});
    }
    std::optional<Finding> fault;
    for (std::uint32_t attempt = 0; attempt < most_attempts && is_wanted && !tuning.is_met; ++attempt) {
        search.run();
        for (std::size_t index = 0; index < figures.size(); ++index) {
            auto& target = tuning.targets[index];
            target = {target.figure, target.before, search.reading(index), std::nullopt,
                      search.has_pulled(index)};
        }
        tuning.values = search.values();
        if (!std::ranges::all_of(tuning.targets, &Tuning::OfTarget::is_met)) {
            break;
        }
        if (!confirm(tuning, search, gauge, Random::stream(seed, attempt).next(), pulse)) {
            continue;
        }
        const auto broken =
            search.content().is(content) ? std::nullopt : new_fault(content, search.content(), prover, pulse);
        tuning.is_met = !broken;
        fault = broken ? broken : fault;
        if (broken && !pin_culprits(search, content, knobs, *broken)) {
            break;
        }
    }
    if (!tuning.is_met) {
        tuning.obstacle =
            fault ? Message(phrase("The values that meet the targets would break something else. %1"),
                            {fault->message})
                  : conflict_words(content, tuning);
    }
    tuning.casts = gauge.casts();
    return is_wanted ? std::optional(std::move(tuning)) : std::nullopt;
}

} // namespace creel
