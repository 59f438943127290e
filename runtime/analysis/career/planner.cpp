#include "runtime/analysis/career/planner.h"

#include "content/model/kinds/boss.h"
#include "content/model/kinds/spot.h"

#include <algorithm>

namespace creel {

Planner::Planner(const Needs& needs, Traveller& traveller, Attempts& attempts, Prover& prover,
                 Itinerary itinerary)
    : needs_(needs), traveller_(traveller), itinerary_(std::move(itinerary)),
      graph_(needs, Play::Spending::refunded, needs.goals), tasks_(traveller, attempts, prover, graph_) {
    for (const auto& goal : itinerary_.order) {
        ranks_.emplace(goal, ranks_.size());
    }
}

bool Planner::advance() {
    follow_traveller();
    const auto& focus = itinerary_.focus;
    if (traveller_.has_reached(focus)) {
        return false;
    }
    if (const auto goal = traveller_.content().find(focus);
        goal && graph_.is_due(needs_.by_record.at(goal.get()))) {
        for (const auto effort : {Effort::plain, Effort::scarce_upgrades}) {
            if (try_for(goal, effort, true)) {
                return true;
            }
        }
    }
    for (auto goal = next_fresh(); goal && !traveller_.is_cancelled(); goal = next_fresh()) {
        if (try_for(goal, Effort::plain, true)) {
            return true;
        }
    }
    if (retry()) {
        return true;
    }
    // The graph may be wrong about what cannot be reached, too.
    if (std::exchange(has_tried_the_rest_, true) || !itinerary_.order.empty()) {
        return false;
    }
    for (const auto id : needs_.goals) {
        const auto& goal = needs_.all[id].record;
        if (!graph_.has(id) && !graph_.is_due(id) && try_for(goal, Effort::long_shots, false)) {
            has_tried_the_rest_ = false;
            return true;
        }
    }
    return false;
}

std::vector<Setback> Planner::setbacks() const {
    auto left = setbacks_;
    std::erase_if(left,
                  [this](const Setback& setback) { return traveller_.has_reached(setback.goal->key()); });
    return left;
}

void Planner::follow_traveller() {
    const auto& arrivals = traveller_.arrivals();
    for (const auto& arrival :
         std::span(arrivals).subspan(std::exchange(arrivals_followed_, arrivals.size()))) {
        graph_.take(needs_.by_record.at(traveller_.content().find(arrival.goal).get()));
        fresh_.erase(arrival.goal);
    }
    for (const auto id : graph_.newly_due()) {
        const auto& goal = needs_.all[id].record;
        if (graph_.has(id) || (!ranks_.empty() && !ranks_.contains(goal->key()))) {
            continue;
        }
        fresh_.insert(goal->key());
        if (&goal->kind() == &Place::kind()) {
            fresh_places_.push_back(goal);
        }
    }
}

RecordPtr Planner::next_fresh() {
    follow_traveller();
    const auto& content = traveller_.content();
    std::optional<RecordKey> next;
    const auto offer = [&](const Kind& kind, const std::string& id) {
        next = next || !fresh_.contains({&kind, id}) ? next : RecordKey{&kind, id};
    };
    if (!ranks_.empty() && !fresh_.empty()) {
        next = std::ranges::min(fresh_, {}, [this](const RecordKey& goal) { return ranks_.at(goal); });
    }
    // Places first, since each may hold a better way to do the rest.
    for (; !next && !fresh_places_.empty(); fresh_places_.pop_back()) {
        offer(Place::kind(), fresh_places_.back()->id());
    }
    if (!next && !fresh_.empty()) {
        traveller_.nearest([&](const Record& place) {
            for (const auto& quest : place.as<Place>().quests) {
                offer(Quest::kind(), quest);
            }
            for (const auto& spot : place.as<Place>().spots) {
                for (const auto& boss : bosses_at(content, spot)) {
                    offer(Boss::kind(), boss->id());
                }
            }
            return next.has_value();
        });
        next = next ? next : *fresh_.begin();
    }
    if (!next) {
        return nullptr;
    }
    fresh_.erase(*next);
    return content.find(*next);
}

bool Planner::try_for(const RecordPtr& goal, Effort effort, bool is_due) {
    const bool saves = itinerary_.focus.kind != nullptr && goal->key() != itinerary_.focus &&
                       effort < Effort::scarce_upgrades;
    const auto done = tasks_.reach(goal, effort, saves);
    if (traveller_.has_reached(goal->key())) {
        return true;
    }
    auto known = std::ranges::find(setbacks_, goal, &Setback::goal);
    known = known != setbacks_.end() ? known : setbacks_.insert(known, {goal});
    *known = {goal, done ? Stop() : done.error(), traveller_.career().place, traveller_.inputs().size(),
              is_due};
    // A try that fails may still have reached something on its way.
    return traveller_.arrivals().size() > arrivals_followed_;
}

bool Planner::retry() {
    for (const auto effort : {Effort::plain, Effort::upgrades, Effort::scarce_upgrades, Effort::long_shots}) {
        setbacks_ = setbacks();
        bool has_advanced = false;
        for (const auto& setback : std::vector(setbacks_)) {
            if (setback.was_due && !traveller_.is_cancelled() &&
                (!has_advanced || effort <= Effort::upgrades) &&
                !traveller_.has_reached(setback.goal->key())) {
                has_advanced = try_for(setback.goal, effort, true) || has_advanced;
            }
        }
        if (has_advanced) {
            return true;
        }
    }
    return false;
}

} // namespace creel
