#include "runtime/pipeline/balance/figures.h"

#include "content/check/career_content.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/gear.h"
#include "content/model/kinds/project.h"
#include "content/model/kinds/spot.h"
#include "content/model/name_of.h"
#include "content/model/references.h"
#include "runtime/analysis/bots/trial_refusal.h"
#include "runtime/pipeline/checks/targets.h"

#include <algorithm>
#include <cmath>

namespace creel {
namespace {

Message goal_words(const Snapshot& content, const GameTarget& goal) {
    if (goal.tier > 0) {
        return {phrase("Tier %1"), {goal.tier}};
    }
    return goal.goals() == 0
               ? Message(phrase("the end"))
               : Message({"%1"}, {goal.gear.empty() ? name_of(content, Boss::kind(), goal.boss)
                                                    : name_of(content, Gear::kind(), goal.gear)});
}

std::optional<double> minutes_to(const GameTarget& goal, const CareerReport& report) {
    if (goal.goals() == 0) {
        return report.finished ? std::optional(report.minutes) : std::nullopt;
    }
    if (goal.tier == 1) {
        return 0;
    }
    if (!goal.gear.empty()) {
        const auto owned = report.gear_minutes.find(goal.gear);
        return owned != report.gear_minutes.end() ? std::optional(owned->second) : std::nullopt;
    }
    const auto reached = std::ranges::find_if(report.milestones, [&goal](const Milestone& milestone) {
        return goal.tier > 0 ? milestone.type == Milestone::Type::tier && std::stoi(milestone.id) >= goal.tier
                             : milestone.type == Milestone::Type::boss && milestone.id == goal.boss;
    });
    return reached != report.milestones.end() ? std::optional(reached->minutes) : std::nullopt;
}

bool has_flaw_in(const Record& record, const Path& place) {
    return std::ranges::any_of(record.flaws(), [&place](const Flaw& flaw) {
        return flaw.severity == Severity::error && flaw.field.starts_with(place);
    });
}

} // namespace

Message Figure::words(const Snapshot& content) const {
    if (is_of_career()) {
        return {phrase("Minutes to %1 (%2 bot)"),
                {goal_words(content, goal), bot_choices.at(static_cast<std::size_t>(trial.bot)).label}};
    }
    return {goal.boss.empty() ? phrase("%1 at %2 (%3)") : phrase("%1 against %2 (%3)"),
            {metric_choices.at(static_cast<std::size_t>(trial.metric)).label,
             goal.boss.empty() ? Message({"%1"}, {name_of(content, Spot::kind(), spot)})
                               : goal_words(content, goal),
             trial_words(content, trial)}};
}

std::vector<std::size_t> Figure::knobs_that_bear(const Snapshot& content, std::span<const Knob> knobs) const {
    const auto water = content.find(Spot::kind(), spot);
    std::set<RecordKey> used;
    for (const auto& record : water ? records_of(content, water, trial) : std::vector<RecordPtr>()) {
        std::ranges::transform(with_dependencies(content, record), std::inserter(used, used.end()),
                               &Record::key);
    }
    std::vector<std::size_t> bearing;
    for (std::size_t knob = 0; knob < knobs.size(); ++knob) {
        if (!water || used.contains(knobs[knob].record)) {
            bearing.push_back(knob);
        }
    }
    return bearing;
}

std::vector<Figure> game_targets_of(const Snapshot& content) {
    std::vector<Figure> figures;
    const auto& targets = content.project()->as<Project>().targets;
    for (std::size_t index = 0; index < targets.size(); ++index) {
        const auto& goal = targets[index];
        Figure figure{Project::key(), index, goal.as_trial(), {}, goal};
        const auto boss = content.find(Boss::kind(), goal.boss);
        if (!goal.has_sound_goal() || !figure.trial.has_sound_bounds() || (!goal.boss.empty() && !boss) ||
            (!goal.gear.empty() && !content.find(Gear::kind(), goal.gear)) ||
            has_flaw_in(*content.project(), {"targets", index})) {
            continue;
        }
        if (goal.metric == GameMetric::win_rate) {
            figure.spot = boss->as<Boss>().spot;
            figure.trial.gear = boss->as<Boss>().loadout;
            figure.trial.bait = boss->as<Boss>().bait;
        }
        if (goal.metric == GameMetric::minutes || content.find(Spot::kind(), figure.spot)) {
            figures.push_back(std::move(figure));
        }
    }
    return figures;
}

std::vector<Figure> spot_targets_of(const Snapshot& content) {
    std::vector<Figure> figures;
    for (const auto& spot : content.records(Spot::kind())) {
        const auto& targets = spot->as<Spot>().targets;
        const auto is_missing = [&content](const Reference& reference) {
            return !content.find(*reference.kind, reference.id);
        };
        if (targets.empty() || std::ranges::any_of(references_of(*spot), is_missing)) {
            continue;
        }
        for (std::size_t index = 0; index < targets.size(); ++index) {
            if (targets[index].has_sound_bounds() && !has_flaw_in(*spot, {"targets", index})) {
                figures.push_back({spot->key(), index, targets[index], spot->id()});
            }
        }
    }
    return figures;
}

std::vector<Figure> targets_of(const Snapshot& content) {
    auto figures = spot_targets_of(content);
    std::erase_if(figures,
                  [&content](const Figure& figure) { return content.find(figure.owner)->is_draft(); });
    std::ranges::move(game_targets_of(content), std::back_inserter(figures));
    return figures;
}

Gauge::Reading Gauge::measure(const Snapshot& content, const Figure& figure, const Progress& progress) {
    if (figure.is_of_career()) {
        return measure_career(content, figure, progress);
    }
    const auto spot = content.find(Spot::kind(), figure.spot);
    if (auto reason = trial_refusal(content, spot, figure.trial)) {
        return tl::unexpected(std::move(*reason));
    }
    auto& simulator = prover_.simulator();
    const auto before = simulator.casts_played();
    const auto totals = simulator.totals(content, spot, figure.trial, progress);
    casts_ += simulator.casts_played() - before;
    return totals ? Reading(totals->figure(figure.trial.metric)) : tl::unexpected(Message());
}

Gauge::Reading Gauge::measure_career(const Snapshot& content, const Figure& figure,
                                     const Progress& progress) {
    if (!played_.is(content)) {
        played_ = content;
        careers_.clear();
    }
    const auto& trial = figure.trial;
    auto& careers = careers_[{trial.bot, trial.seed}];
    if (std::ssize(careers) < trial.runs) {
        const auto shipped = playable_career(content);
        if (!shipped) {
            return tl::unexpected(Message(phrase("A career needs a place, and content without errors.")));
        }
        const auto bot = CareerBot::prepare(*shipped, trial.bot, prover_, part_of(progress, 0, 1, 4));
        auto played = bot ? bot->play_many(static_cast<std::uint32_t>(trial.seed),
                                           static_cast<std::size_t>(trial.runs), part_of(progress, 1, 4, 4))
                          : std::nullopt;
        if (!played) {
            return tl::unexpected(Message());
        }
        careers = std::move(*played);
        for (const auto& career : careers) {
            casts_ += career.casts;
        }
    }
    Spread seconds;
    for (const auto& career : std::span(careers).first(static_cast<std::size_t>(trial.runs))) {
        const auto minutes = minutes_to(figure.goal, career);
        if (!minutes) {
            return tl::unexpected(career.stuck.value_or(Message(
                phrase("The bot finished the game without %1."), {goal_words(content, figure.goal)})));
        }
        seconds.add(std::lround(60 * *minutes));
    }
    return seconds.mean(60);
}

} // namespace creel
