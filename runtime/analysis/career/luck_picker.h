#pragma once

#include "runtime/core/dice/d20.h"

namespace creel {

/// Walks one stream ahead of the rules, and picks what it gives. It must ask in the order in which they do.
/// If it does not, a proof fails, but none is ever wrong: the rules themselves play what was picked.
class LuckPicker {
public:
    LuckPicker(std::shared_ptr<ChosenLuck> luck, Random random)
        : luck_(std::move(luck)), random_(std::move(random)) {}
    /// `Random::stream` of the luck's seed.
    LuckPicker(const std::shared_ptr<ChosenLuck>& luck, std::uint32_t stream)
        : LuckPicker(luck, Random::stream(luck->seed, stream, luck)) {}

    /// The next `below(bound)` gives from `least` to `most`.
    void pick(std::int64_t bound, std::int64_t least, std::int64_t most);
    /// Whatever the bound.
    void pick_lowest() { set(0); }
    void pick_highest() { set(UINT32_MAX); }
    void pick_output(std::uint32_t output) { set(output); }
    /// Both dice of a `Roll`.
    void pick_roll(int natural) {
        pick(d20_sides, natural - 1, natural - 1);
        pick(d20_sides, natural - 1, natural - 1);
    }

    /// The next `draw` gives the first of the outcomes that `fits` and has some weight, if there is one.
    template <class List, class Fits>
    void pick_from(const List& outcomes, const Fits& fits) {
        std::int64_t before = 0;
        for (const auto& [result, weight] : outcomes) {
            if (weight > 0 && fits(result)) {
                pick(total_weight(outcomes), before, before + weight - 1);
                return;
            }
            before += weight;
        }
        random_.next();
    }

    /// For what is left to chance.
    Random& random() { return random_; }
    LuckPicker fork() { return {luck_, random_.fork()}; }

private:
    void set(std::uint32_t output) {
        luck_->outputs[random_.next_state()] = output;
        random_.next();
    }

    std::shared_ptr<ChosenLuck> luck_;
    Random random_;
};

} // namespace creel
