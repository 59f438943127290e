#include "content/check/structure.h"
#include "content/model/former_ids.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/spot.h"
#include "runtime/analysis/boss_proof.h"
#include "runtime/analysis/duel_odds.h"
#include "runtime/analysis/odds.h"
#include "runtime/analysis/prover.h"
#include "runtime/pipeline/report/diff.h"
#include "runtime/pipeline/targets.h"

#include <algorithm>
#include <cmath>

namespace creel {
namespace {

/// Of one record in one content. Only `after` is set.
using Figures = std::vector<Diff::Moved>;

/// Works out the figures of one side. Keys name records by their ids in the later content.
class Gauge {
public:
    Gauge(const Snapshot& content, const FormerIds& renames, Prover& prover, const Progress& progress)
        : content_(content), renames_(renames), prover_(prover), progress_(progress) {}

    Figures odds(const RecordPtr& spot) {
        Figures figures;
        if (!spot || !errors_in_use(content_, spot).empty()) {
            return figures;
        }
        const auto by_day = CastPlan::of(content_, spot, {});
        const auto by_night = CastPlan::of(content_, spot, {.night = true});
        add_odds(figures, by_day, "", {"%1"});
        if (!std::ranges::equal(by_day.candidates(), by_night.candidates(), {}, &Candidate::record,
                                &Candidate::record)) {
            add_odds(figures, by_night, "night.", phrase("%1, at night"));
        }
        return figures;
    }

    Figures proofs(const RecordPtr& boss) {
        Figures figures;
        if (!boss || !errors_in_use(content_, boss).empty()) {
            return figures;
        }
        const auto listed = listed_tactics(boss->as<Boss>());
        std::vector<std::optional<Tactic>> questions{std::nullopt};
        questions.insert(questions.end(), listed.begin(), listed.end());
        for (const auto& without : questions) {
            if (const auto verdict = ask(content_, boss, without, prover_, progress_)) {
                figures.push_back(
                    {.key = without ? "without " + without->text() : "win",
                     .label = without ? Message(phrase("Won without %1"), {without->name(content_)})
                                      : phrase("Won with its loadout"),
                     .after =
                         verdict->solution ? std::optional(verdict->solution->win_probability) : std::nullopt,
                     .remark = verdict->holds(boss->as<Boss>()) ? Message() : phrase("not proved")});
            }
        }
        return figures;
    }

    /// Both sides play the later content's targets.
    Figures targets(const RecordPtr& spot, const Snapshot& later, const RecordPtr& later_spot) {
        Figures figures;
        for (std::size_t index = 0; spot && later_spot && index < later_spot->as<Spot>().targets.size();
             ++index) {
            const auto& target = later_spot->as<Spot>().targets[index];
            if (const auto totals = trial_refusal(content_, spot, target)
                                        ? std::nullopt
                                        : prover_.simulator().totals(content_, spot, target, progress_)) {
                figures.push_back(
                    {.key = Path{"targets", index}.text(),
                     .label = {{"%1: %2"},
                               {metric_choices.at(static_cast<std::size_t>(target.metric)).label,
                                trial_words(later, target)}},
                     .is_chance = is_rate(target.metric),
                     .after = totals->figure(target.metric).value,
                     .remark = holds(target, *totals)
                                   ? Message()
                                   : Message(phrase("missed: %1"), {bounds_words(target)})});
            }
        }
        return figures;
    }

private:
    void add_odds(Figures& figures, const CastPlan& plan, const std::string& prefix, Phrase when) {
        const auto odds = odds_of_cast(plan);
        for (std::size_t index = 0; const auto& candidate : plan.candidates()) {
            figures.push_back(
                {.key = prefix + "fish." + renames_.current(Fish::kind(), candidate.record->id()),
                 .label = {when, {candidate.record->name()}},
                 .after = odds.fish[index++]});
        }
        figures.push_back(
            {.key = prefix + "nothing", .label = {when, {phrase("Nothing")}}, .after = odds.nothing});
        figures.push_back({.key = prefix + "worth",
                           .label = {when, {phrase("Worth of a bite")}},
                           .is_chance = false,
                           .after = odds.worth()});
        if (const auto duels =
                plan.landing == Landing::duel ? oracle_.prospects(plan, odds, progress_) : std::nullopt) {
            figures.push_back({.key = prefix + "duels",
                               .label = {when, {phrase("Duels won at level 1")}},
                               .after = duels->win});
        }
    }

    const Snapshot& content_;
    const FormerIds& renames_;
    Prover& prover_;
    const Progress& progress_;
    DuelOracle oracle_;
};

void add_moved(Figures& moved, const RecordKey& record, const Figures& before, Figures after) {
    for (const auto& earlier : before) {
        auto later = std::ranges::find(after, earlier.key, &Diff::Moved::key);
        later =
            later != after.end()
                ? later
                : after.insert(later,
                               {.key = earlier.key, .label = earlier.label, .is_chance = earlier.is_chance});
        later->before = earlier.after;
        // A verdict that turns is news, though its figure stays.
        if (earlier.remark.text() == later->remark.text() && later->before && later->after &&
            std::abs(*later->before - *later->after) < 1e-9) {
            after.erase(later);
        }
    }
    for (auto& figure : after) {
        figure.record = record;
        moved.push_back(std::move(figure));
    }
}

/// Each record of the later content with its earlier self, which may be null.
std::vector<Change> pairs_of(const Diff& diff, const Snapshot& before, const Snapshot& after,
                             const Kind& kind) {
    std::vector<Change> pairs;
    for (const auto& record : after.records(kind)) {
        const auto changed = std::ranges::find(diff.records, record,
                                               [](const Diff::OfRecord& own) { return own.change.after; });
        pairs.push_back(
            {changed != diff.records.end() ? changed->change.before : before.find(record->key()), record});
    }
    return pairs;
}

} // namespace

bool add_effects(Diff& diff, const Snapshot& before, const Snapshot& after, Prover& prover,
                 const Progress& progress) {
    const auto total = after.records(Spot::kind()).size() + after.records(Boss::kind()).size();
    std::size_t done = 0;
    bool is_wanted = true;
    const Progress going = [&](std::size_t /*part*/, std::size_t /*parts*/) {
        return is_wanted = is_wanted && proceed(progress, done, total);
    };
    const FormerIds renames(after);
    Gauge earlier(before, renames, prover, going);
    Gauge later(after, renames, prover, going);
    for (const auto& [was, spot] : pairs_of(diff, before, after, Spot::kind())) {
        if (going(0, 1)) {
            add_moved(diff.odds, spot->key(), earlier.odds(was), later.odds(spot));
            add_moved(diff.targets, spot->key(), earlier.targets(was, after, spot),
                      later.targets(spot, after, spot));
        }
        ++done;
    }
    for (const auto& [was, boss] : pairs_of(diff, before, after, Boss::kind())) {
        if (going(0, 1)) {
            add_moved(diff.proofs, boss->key(), earlier.proofs(was), later.proofs(boss));
        }
        ++done;
    }
    return is_wanted;
}

} // namespace creel
