#pragma once

#include "runtime/analysis/career/tasks.h"

namespace creel {

/// How a planner picks its next goal. By default it takes the nearest.
struct Itinerary {
    /// These goals alone, each as early as this list has it.
    std::vector<RecordKey> order;
    /// It saves what is scarce for this goal, and stops once it has reached it.
    RecordKey focus;
};

/// A goal that was tried and not reached.
struct Setback {
    RecordPtr goal;
    Stop stop;
    /// Where the traveller stood, and how many inputs had been taken.
    std::string place;
    std::size_t after = 0;
    /// Whether the graph held that all which it needs was there. If not, the fault is another goal's.
    bool was_due = false;
};

/// Plays towards every place, boss and quest. The graph says which goal to try next, and only the play says
/// whether it is reached.
class Planner {
public:
    /// All of them must outlive it.
    Planner(const Needs& needs, Traveller& traveller, Attempts& attempts, Prover& prover,
            Itinerary itinerary = {});

    /// Reaches one more goal. False if none is left that it can.
    bool advance();

    Tasks& tasks() { return tasks_; }
    /// In the order in which they were first tried.
    std::vector<Setback> setbacks() const;

private:
    /// Tells the graph of what the traveller has reached, and takes up the goals that are then due.
    void follow_traveller();
    RecordPtr next_fresh();
    bool try_for(const RecordPtr& goal, Effort effort, bool is_due);
    bool retry();

    const Needs& needs_;
    Traveller& traveller_;
    Itinerary itinerary_;
    std::map<RecordKey, std::size_t> ranks_;
    Play graph_;
    Tasks tasks_;
    std::size_t arrivals_followed_ = 0;
    /// Due, and not tried yet.
    std::set<RecordKey> fresh_;
    std::vector<RecordPtr> fresh_places_;
    std::vector<Setback> setbacks_;
    bool has_tried_the_rest_ = false;
};

} // namespace creel
