#pragma once

#include "runtime/core/career/career_input.h"
#include "runtime/core/career/status.h"

namespace creel {

/// Books gains and payments into a career, and logs them.
class CareerLedger {
public:
    CareerLedger(const Snapshot& content, Career& career, CareerLog& log)
        : status_(content, career), career_(career), log_(log) {}

    const CareerStatus& status() const { return status_; }
    const Snapshot& content() const { return status_.content(); }
    Career& career() const { return career_; }

    void note(CareerEvent event) { log_.push_back(std::move(event)); }
    /// Takes the angler's inventory as it has become. New gear is carried at once where its slot is free.
    void book(const Inventory& inventory);
    void grant(const Reward& reward);
    void pay(const Cost& cost);
    /// In place of whatever is in its slot.
    void carry(const Record& gear);
    /// Puts away whatever is not owned, or has no slot.
    void tidy_tackle();
    void arrive(const Record& place);
    /// Counts one more towards each accepted quest whose goal fits.
    void advance_quests(const std::function<bool(const Goal&)>& fits);
    void raise_tier();

private:
    CareerStatus status_;
    Career& career_;
    CareerLog& log_;
};

} // namespace creel
