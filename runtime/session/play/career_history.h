#pragma once

#include "runtime/core/run.h"

#include <deque>

namespace creel {

/// The inputs of a career as it is played. A tester may go back among them, and those that lie ahead then
/// stay until another input is taken.
class CareerHistory {
public:
    struct Entry {
        Career before;
        CareerInput input;
        /// The fish that a cast landed.
        std::vector<std::string> landed;
        /// False if the career was moved here by other means than the step before.
        bool follows = true;
    };

    const std::deque<Entry>& steps() const { return steps_; }
    /// How many of them have come to pass.
    std::size_t taken() const { return taken_; }

    /// It keeps the last `most`.
    void add(Entry step, std::size_t most);
    /// To just before this step, or with `steps().size()` to the end.
    void go_to(std::size_t step);
    /// The career was changed by something that is no input.
    void note_a_jump() { has_jumped_ = true; }
    /// Other content may not allow the steps so far, but for the last cast if that stays on screen.
    void note_an_edit(bool keeps_last_cast);
    /// None if no cast has come to pass.
    std::optional<std::size_t> last_cast() const;

    /// Since the last jump, up to `now`.
    Run whole_run(const Career& now) const { return run_since(0, now); }
    /// At most `latest_steps` of those, and none from before an edit.
    Run latest_run(const Career& now) const;

    static constexpr std::size_t latest_steps = 60;

private:
    Run run_since(std::size_t earliest, const Career& now) const;

    std::deque<Entry> steps_;
    std::size_t taken_ = 0;
    std::size_t first_since_edit_ = 0;
    bool has_jumped_ = false;
};

} // namespace creel
