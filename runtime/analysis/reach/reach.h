#pragma once

#include "runtime/analysis/reach/play.h"

namespace creel {

/// What can be had by some play, with every price really paid.
class Reach {
public:
    /// Past this many orders of buying, the search stops, and takes every price that is ever at hand as paid.
    static constexpr std::size_t most_baskets = 2000;

    /// The graph must outlive it.
    explicit Reach(const Needs& needs);

    const Needs& needs() const { return needs_; }
    bool has(NeedId id) const { return had_[id]; }
    /// As `urgencies` gives them.
    std::size_t urgency_of(NeedId id) const { return urgencies_[id]; }
    /// The goals of some plays, each in its order, which among them have every goal that a play was found
    /// for.
    const std::vector<std::vector<NeedId>>& orders() const { return orders_; }

private:
    /// Adds what the play has. True if that leaves no goal in doubt.
    bool gather(const Play& play);
    /// What the play can pay for, the most urgent first.
    std::vector<NeedId> choices(const Play& play) const;
    bool search();

    const Needs& needs_;
    Play hopeful_;
    std::vector<std::size_t> urgencies_;
    std::vector<bool> had_;
    std::vector<std::vector<NeedId>> orders_;
};

} // namespace creel
