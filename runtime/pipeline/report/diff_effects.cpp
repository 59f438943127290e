#include "content/check/structure.h"
#include "content/model/former_ids.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/project.h"
#include "content/model/kinds/spot.h"
#include "content/model/references.h"
#include "runtime/analysis/bosses/boss_proof.h"
#include "runtime/analysis/bosses/prover.h"
#include "runtime/analysis/bots/trial_refusal.h"
#include "runtime/analysis/odds/duel_odds.h"
#include "runtime/analysis/odds/odds.h"
#include "runtime/pipeline/balance/figures.h"
#include "runtime/pipeline/checks/targets.h"
#include "runtime/pipeline/report/diff.h"

#include <algorithm>
#include <cmath>

namespace creel {
namespace {

/// Of one record in one content. Only `after` is set.
using Figures = std::vector<Diff::Moved>;

/// Works out the figures of one side. Keys name records by their ids in the later content.
class FigureCalculator {
public:
    FigureCalculator(const Snapshot& content, const FormerIds& renames, Prover& prover,
                     const Progress& progress)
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
                    {.key = without ? "without " + renamed(*without).text() : "win",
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
    Figures target(const RecordPtr& spot, const Snapshot& later, const Target& target, std::size_t index) {
        const auto totals = !spot || trial_refusal(content_, spot, target)
                                ? std::nullopt
                                : prover_.simulator().totals(content_, spot, target, progress_);
        if (!totals) {
            return {};
        }
        return {{.key = Path{"targets", index}.text(),
                 .label = {{"%1: %2"},
                           {metric_choices.at(static_cast<std::size_t>(target.metric)).label,
                            trial_words(later, target)}},
                 .is_chance = is_rate(target.metric),
                 .after = totals->figure(target.metric).value,
                 .remark = holds(target, totals->figure(target.metric).value)
                               ? Message()
                               : Message(phrase("missed: %1"), {bounds_words(target)})}};
    }

    Figures game_target(const Snapshot& later, const Figure& figure) {
        const auto reading = content_.find(Spot::kind(), figure.spot)
                                 ? gauge_.measure(content_, figure, progress_)
                                 : tl::unexpected(Message());
        if (!reading) {
            return {};
        }
        return {{.key = Path{"targets", figure.index}.text(),
                 .label = figure.words(later),
                 .is_chance = true,
                 .after = reading->value,
                 .remark = figure.holds(reading->value)
                               ? Message()
                               : Message(phrase("missed: %1"), {bounds_words(figure.trial)})}};
    }

private:
    Tactic renamed(Tactic tactic) const {
        const auto text = tactic.text();
        for (const auto& prefix : Tactic::prefixes) {
            if (!prefix.kind.empty() && text.starts_with(prefix.text)) {
                tactic.id = renames_.current(*find_kind(prefix.kind), tactic.id);
            }
        }
        return tactic;
    }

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
                plan.landing == Landing::duel ? odds_cache_.forecasts(plan, odds, progress_) : std::nullopt) {
            figures.push_back({.key = prefix + "duels",
                               .label = {when, {phrase("Duels won at level 1")}},
                               .after = duels->win});
        }
    }

    const Snapshot& content_;
    const FormerIds& renames_;
    Prover& prover_;
    const Progress& progress_;
    Gauge gauge_{prover_};
    DuelOddsCache odds_cache_;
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

/// Words and looks change no figure.
bool bears_on_play(const Kind& kind, const Path& field) {
    const auto* own = field_at(kind.table(), field);
    const auto is_in = [&field](const char* key) { return field.starts_with({key}); };
    return (own == nullptr || !own->for_players) &&
           std::ranges::none_of(std::array{"look", "version", "language"}, is_in);
}

/// Tells which figures the changes can have moved, so that no others are worked out.
class Touched {
public:
    Touched(const Diff& diff, const Snapshot& before, const Snapshot& after)
        : before_(before), after_(after) {
        for (const auto& [change, fields] : diff.records) {
            if (change.after) {
                earlier_[change.after.get()] = change.before;
            }
            const auto bears = [&record = change.after](const Diff::Changed& own) {
                return bears_on_play(record->kind(), own.field);
            };
            if (fields.empty() || std::ranges::any_of(fields, bears)) {
                add(change.before);
                add(change.after);
            }
        }
    }

    /// Null for a new record.
    RecordPtr earlier_self(const RecordPtr& record) const {
        const auto changed = earlier_.find(record.get());
        return changed != earlier_.end() ? changed->second : before_.find(record->key());
    }

    bool has_any_of(const RecordPtr& record) const {
        return std::ranges::any_of(with_dependencies(after_, record),
                                   [this](const RecordPtr& used) { return keys_.contains(used->key()); });
    }

    bool has(const RecordPtr& spot, const Trial& trial) const {
        return std::ranges::any_of(records_of(after_, spot, trial),
                                   [this](const RecordPtr& record) { return has_any_of(record); }) ||
               (boss_on_bait(before_, *spot, trial.bait) && !boss_on_bait(after_, *spot, trial.bait));
    }

    /// Much that a boss uses, such as its spot's other fish, has no part in its fight.
    bool has_fight_of(const RecordPtr& boss) const {
        if (keys_.contains(boss->key()) || !has_any_of(boss)) {
            return keys_.contains(boss->key());
        }
        const auto was = earlier_self(boss);
        if (!errors_in_use(before_, was).empty() || !errors_in_use(after_, boss).empty()) {
            return true;
        }
        const auto differs = [&](const std::optional<Tactic>& without) {
            return !boss_fight(before_, was, without).is_like(boss_fight(after_, boss, without));
        };
        return differs(std::nullopt) || std::ranges::any_of(listed_tactics(boss->as<Boss>()), differs);
    }

private:
    void add(const RecordPtr& record) {
        if (record) {
            keys_.insert(record->key());
        }
        // A fish stops biting when it becomes some boss.
        if (record && &record->kind() == &Boss::kind()) {
            keys_.insert({&Fish::kind(), record->as<Boss>().fish});
        }
    }

    const Snapshot& before_;
    const Snapshot& after_;
    std::set<RecordKey> keys_;
    std::map<const Record*, RecordPtr> earlier_;
};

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
    FigureCalculator earlier(before, renames, prover, going);
    FigureCalculator later(after, renames, prover, going);
    const Touched touched(diff, before, after);
    for (const auto& spot : after.records(Spot::kind())) {
        const auto was = touched.earlier_self(spot);
        if (touched.has_any_of(spot) && going(0, 1)) {
            add_moved(diff.odds, spot->key(), earlier.odds(was), later.odds(spot));
        }
        for (std::size_t index = 0; const auto& target : spot->as<Spot>().targets) {
            if (touched.has(spot, target) && going(0, 1)) {
                add_moved(diff.targets, spot->key(), earlier.target(was, after, target, index),
                          later.target(spot, after, target, index));
            }
            ++index;
        }
        ++done;
    }
    for (const auto& boss : after.records(Boss::kind())) {
        if (touched.has_fight_of(boss) && going(0, 1)) {
            add_moved(diff.proofs, boss->key(), earlier.proofs(touched.earlier_self(boss)),
                      later.proofs(boss));
        }
        ++done;
    }
    for (const auto& figure : game_targets_of(after)) {
        // Every change touches the pace, so a diff would always have to play whole careers.
        if (!figure.is_of_career() && touched.has(after.find(Spot::kind(), figure.spot), figure.trial) &&
            going(0, 1)) {
            add_moved(diff.targets, Project::key(), earlier.game_target(after, figure),
                      later.game_target(after, figure));
        }
    }
    return is_wanted;
}

} // namespace creel
