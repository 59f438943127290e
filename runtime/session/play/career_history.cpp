#include "runtime/session/play/career_history.h"

#include <algorithm>
#include <utility>

namespace creel {

void CareerHistory::add(Entry step, std::size_t most) {
    step.follows = !std::exchange(has_jumped_, false);
    if (taken_ == steps_.size() || steps_[taken_].input != step.input ||
        steps_[taken_].before != step.before) {
        steps_.resize(taken_);
        steps_.emplace_back();
    }
    steps_[taken_++] = std::move(step);
    if (steps_.size() > most) {
        steps_.pop_front();
        --taken_;
        first_since_edit_ -= first_since_edit_ > 0 ? 1 : 0;
    }
}

void CareerHistory::go_to(std::size_t step) {
    taken_ = step;
    first_since_edit_ = std::min(first_since_edit_, step);
    has_jumped_ = step < steps_.size() && !steps_[step].follows;
}

void CareerHistory::note_an_edit(bool keeps_last_cast) {
    first_since_edit_ = std::max(first_since_edit_, keeps_last_cast ? last_cast().value_or(taken_) : taken_);
}

std::optional<std::size_t> CareerHistory::last_cast() const {
    for (auto past = taken_; past > 0; --past) {
        if (steps_[past - 1].input.type == CareerInput::Type::cast) {
            return past - 1;
        }
    }
    return std::nullopt;
}

Run CareerHistory::latest_run(const Career& now) const {
    return run_since(std::max(first_since_edit_, taken_ - std::min(taken_, latest_steps)), now);
}

Run CareerHistory::run_since(std::size_t earliest, const Career& now) const {
    auto first = taken_;
    while (!has_jumped_ && first > earliest && (first == taken_ || steps_[first].follows)) {
        --first;
    }
    Run run{.career = first < taken_ ? steps_[first].before : now};
    for (auto step = first; step < taken_; ++step) {
        run.inputs.push_back(steps_[step].input);
    }
    return run;
}

} // namespace creel
