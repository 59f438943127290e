#include "runtime/pipeline/checks/targets.h"

#include "content/check/structure.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/kinds/bait.h"
#include "content/model/kinds/gear.h"
#include "content/model/kinds/spot.h"
#include "runtime/pipeline/balance/figures.h"

#include <algorithm>

namespace creel {
namespace {

bool has_errors(const Snapshot& content, const RecordPtr& spot, const Trial& trial) {
    return std::ranges::any_of(records_of(content, spot, trial), [&content](const RecordPtr& record) {
        return !errors_in_use(content, record).empty();
    });
}

} // namespace

bool holds(const Target& target, double figure) {
    return figure >= target.min.to_double() && figure <= target.max.to_double();
}

Message bounds_words(const Target& target) {
    const auto min = figure_text(target.metric, target.min.to_double());
    const auto max = figure_text(target.metric, target.max.to_double());
    if (target.max == Target::no_max) {
        return {phrase("at least %1"), {min}};
    }
    return target.min == 0_dec ? Message(phrase("at most %1"), {max})
                               : Message(phrase("from %1 to %2"), {min, max});
}

Message trial_words(const Snapshot& content, const Trial& trial) {
    std::vector<Message::Argument> tackle;
    const auto add = [&](const Kind& kind, const std::string& id) {
        if (const auto record = content.find(kind, id)) {
            tackle.emplace_back(record->name());
        }
    };
    for (const auto& id : trial.gear) {
        add(Gear::kind(), id);
    }
    add(Bait::kind(), trial.bait);
    const auto bot = bot_choices.at(static_cast<std::size_t>(trial.bot)).label;
    return tackle.empty() ? Message(phrase("%1 bot with no gear"), {bot})
                          : Message(phrase("%1 bot with %2"), {bot, listed(tackle, 3)});
}

bool check_targets(const Snapshot& content, Simulator& simulator, const Progress& progress, Report& report) {
    const auto figures = spot_targets_of(content);
    for (std::size_t done = 0; const auto& figure : figures) {
        const auto spot = content.find(figure.owner);
        const auto& target = figure.trial;
        const auto measuring = part_of(progress, done, done + 1, figures.size());
        ++done;
        if (has_errors(content, spot, target)) {
            continue;
        }
        Flaw flaw{.code = codes::target_missed, .field = {"targets", figure.index}};
        if (auto reason = bait_refusal(content, *spot, target.bait)) {
            flaw.message = std::move(*reason);
            report.add(spot, flaw);
            continue;
        }
        const auto totals = simulator.totals(content, spot, target, measuring);
        if (!totals) {
            return false;
        }
        if (const auto estimate = totals->figure(target.metric); !figure.holds(estimate.value)) {
            flaw.message = {
                phrase(
                    "%1 at %2: %3, but the target is %4. %5, over %6 (cast|casts). Change the content, or the target."),
                {metric_choices.at(static_cast<std::size_t>(target.metric)).label, spot->name(),
                 estimate_text(target.metric, estimate), bounds_words(target), trial_words(content, target),
                 target.runs}};
            report.add(spot, flaw);
        }
    }
    return true;
}

bool check_game_figures(const Snapshot& content, Prover& prover, const Progress& progress, Report& report) {
    Gauge gauge(prover);
    const auto figures = game_targets_of(content);
    for (std::size_t done = 0; const auto& figure : figures) {
        const auto reading =
            gauge.measure(content, figure, part_of(progress, done, done + 1, figures.size()));
        if (!proceed(progress, ++done, figures.size())) {
            return false;
        }
        if (!reading || !figure.holds(reading->value)) {
            report.add(
                content.project(),
                {.code = codes::target_missed,
                 .field = {"targets", figure.index},
                 .message =
                     reading
                         ? Message(phrase("%1: %2, but the target is %3. Change the content, or the target."),
                                   {figure.words(content), estimate_text(figure.trial.metric, *reading),
                                    bounds_words(figure.trial)})
                         : Message(phrase("%1 cannot be measured. %2"),
                                   {figure.words(content), reading.error()})});
        }
    }
    return true;
}

} // namespace creel
