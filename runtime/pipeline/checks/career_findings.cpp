#include "runtime/pipeline/checks/career_findings.h"

#include "content/check/career_content.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/playtest.h"
#include "content/model/kinds/project.h"
#include "content/model/name_of.h"
#include "content/model/values/percent.h"
#include "runtime/analysis/bosses/prover.h"
#include "runtime/analysis/career/career_memory.h"
#include "runtime/analysis/career/input_words.h"
#include "runtime/analysis/career/lock_plays.h"
#include "runtime/analysis/checks/career_checks.h"
#include "runtime/replay/walkthrough_lines.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace creel {
namespace {

/// A graph of needs, and what it says can be had. Play overrules it.
class Graph {
public:
    explicit Graph(const Snapshot& shipped)
        : shipped_(shipped), needs_(Needs::of(shipped)), reach_(std::make_unique<Reach>(needs_)) {}

    const Reach& reach() const { return *reach_; }
    bool has(const RecordKey& goal) const { return reach_->has(id_of(goal)); }
    bool has_every_goal() const {
        return std::ranges::all_of(needs_.goals, [this](NeedId goal) { return reach_->has(goal); });
    }

    void admit(std::span<const Walkthrough> walkthroughs) {
        bool has_changed = false;
        for (const auto& walkthrough : walkthroughs) {
            for (const auto& arrival : walkthrough.arrivals) {
                if (!has(arrival.goal)) {
                    needs_.grant(id_of(arrival.goal));
                    has_changed = true;
                }
            }
        }
        if (has_changed) {
            reach_ = std::make_unique<Reach>(needs_);
        }
    }

    NeedId id_of(const RecordKey& goal) const { return needs_.by_record.at(shipped_.find(goal).get()); }

private:
    const Snapshot& shipped_;
    Needs needs_;
    std::unique_ptr<Reach> reach_;
};

Flaw long_shot(const Snapshot& shipped, const RepeatedStep& repeated_step) {
    const auto odds =
        repeated_step.counts_successes && repeated_step.yield <= 1
            ? Message(phrase("The chance of one try is %1."), {percent_text(repeated_step.yield)})
            : Message(
                  phrase("One try brings about %1 of the %2 that are needed."),
                  {Numeral{fmt::format("{:.3g}", repeated_step.yield)}, std::llround(repeated_step.amount)});
    return {
        .code = codes::long_shot,
        .line = 1,
        .message = {
            phrase("%1 takes about %2 tries on average, with the best tackle to be had by then. %3 Make it "
                   "likelier, or raise the project's %4."),
            {repeated_step.words, repeated_step.rounded_tries(), odds,
             shipped.project()->table().find("long_shot_tries")->name()}}};
}

Flaw unproved_goal(const Snapshot& shipped, const Record& goal, const Setback* setback,
                   std::vector<RecordKey> stranded) {
    const auto headline = &goal.kind() == &Place::kind()  ? phrase("No play was found that reaches %1.")
                          : &goal.kind() == &Boss::kind() ? phrase("No play was found that catches %1.")
                                                          : phrase("No play was found that finishes %1.");
    Message message(headline, {goal.name()});
    if (setback != nullptr) {
        message = {phrase("%1 The play stopped at %2. %3"),
                   {message, name_of(shipped, Place::kind(), setback->place), setback->stop.words()}};
    }
    std::vector<Message::Argument> names;
    names.reserve(stranded.size());
    for (const auto& key : stranded) {
        names.emplace_back(shipped.find(key)->name());
    }
    if (!names.empty()) {
        message = {phrase("%1 Stranded with it: %2."), {message, listed(names)}};
    }
    return {
        .code = codes::career_unproved,
        .line = 1,
        .message = {phrase("%1 Mend that, or save a playtest from a new game that gets there."), {message}},
        .stranded = std::move(stranded)};
}

/// Every goal that the graph has and no play reaches gets a finding, or is stranded with one.
void report_unproved(const Snapshot& shipped, const Graph& graph, const CareerProof& proof,
                     const std::set<RecordKey>& failed, Report& report) {
    constexpr std::size_t most_with_inputs = 20;
    const auto& needs = graph.reach().needs();
    Play supposed(needs, Play::Spending::refunded, needs.goals);
    for (const auto& [goal, where] : proof.proved) {
        supposed.take(graph.id_of(goal));
    }
    auto first_lost = supposed.newly_due();
    std::ranges::copy(needs.goals, std::back_inserter(first_lost));
    // Those that are due wait for no other goal, so each is a fault of its own.
    std::vector<NeedId> roots;
    std::ranges::copy_if(first_lost, std::back_inserter(roots),
                         [&](NeedId id) { return graph.reach().has(id) && !supposed.has(id); });
    for (std::size_t reported = 0; const auto root : roots) {
        if (supposed.has(root)) {
            continue;
        }
        supposed.take(root);
        std::vector<RecordKey> stranded;
        for (auto due = supposed.newly_due(); !due.empty(); due = supposed.newly_due()) {
            std::erase_if(due, [&](NeedId id) { return supposed.has(id) || !graph.reach().has(id); });
            for (const auto id : due) {
                stranded.push_back(needs.all[id].record->key());
                supposed.take(id);
            }
        }
        const auto& goal = needs.all[root].record;
        const auto setback = std::ranges::find(proof.setbacks, goal, &Setback::goal);
        const bool was_tried = setback != proof.setbacks.end();
        auto flaw = unproved_goal(shipped, *goal, was_tried ? &*setback : nullptr, std::move(stranded));
        if (was_tried && ++reported <= most_with_inputs) {
            flaw.inputs =
                walkthrough_lines(std::span(proof.walkthroughs.front().inputs).first(setback->after));
        }
        if (!failed.contains(goal->key())) {
            report.add(goal, std::move(flaw));
        }
    }
}

} // namespace

Findings check_career_graph(const Snapshot& content) {
    Report report;
    if (const auto shipped = career_content(content)) {
        Graph graph(*shipped);
        if (!graph.has_every_goal() && !content.records(Playtest::kind()).empty() &&
            can_be_played(*shipped)) {
            graph.admit(playtests_from_the_start(content, *shipped));
        }
        check_reach(*shipped, graph.reach(), report);
        for (const auto& lock : find_soft_locks(*shipped, graph.reach())) {
            report.add(lock.record, lock.flaw);
        }
        check_tiers(*shipped, report);
    }
    return report.take();
}

bool is_graph_finding(const Finding& finding) {
    constexpr std::array of_the_graph{codes::unreachable, codes::unobtainable, codes::soft_lock,
                                      codes::tier_without_boss};
    return std::ranges::count(of_the_graph, finding.code) > 0;
}

std::optional<Findings> check_career(const Snapshot& content, const std::set<RecordKey>& failed,
                                     Prover& prover, const Progress& progress) {
    auto& memory = prover.career();
    const std::scoped_lock lock(memory.mutex);
    const auto shipped = playable_career(content);
    if (!shipped) {
        memory.latest = nullptr;
        return check_career_graph(content);
    }
    Graph graph(*shipped);
    const auto playtests = [&] { return playtests_from_the_start(content, *shipped); };
    auto proof =
        prove_career(*shipped, graph.reach(), prover, memory.odds, playtests, memory.latest.get(), progress);
    if (!proof) {
        return std::nullopt;
    }
    graph.admit(proof->walkthroughs);
    Report report;
    check_reach(*shipped, graph.reach(), report);
    check_tiers(*shipped, report);
    report_unproved(*shipped, graph, *proof, failed, report);
    std::set<std::string> told;
    for (const auto& repeated_step : proof->long_shots) {
        if (!failed.contains(repeated_step.goal) &&
            told.insert(repeated_step.goal.text() + repeated_step.words.text()).second) {
            report.add(shipped->find(repeated_step.goal), long_shot(*shipped, repeated_step));
        }
    }
    for (auto& [soft_lock, inputs] :
         play_soft_locks(*shipped, graph.reach(), *proof, prover, memory.odds, progress)) {
        soft_lock.flaw.inputs = walkthrough_lines(inputs);
        report.add(soft_lock.record, std::move(soft_lock.flaw));
    }
    if (!proceed(progress, 1, 1)) {
        return std::nullopt;
    }
    memory.latest = std::make_shared<const CareerProof>(std::move(*proof));
    return report.take();
}

} // namespace creel
