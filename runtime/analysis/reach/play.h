#pragma once

#include "runtime/analysis/reach/needs.h"

#include <utility>

namespace creel {

/// One way through a graph of needs, with the best luck. It takes whatever costs nothing scarce, and leaves
/// the choices to its owner. The graph must outlive it.
class Play {
public:
    enum class Spending : std::uint8_t {
        /// Everything is free.
        ignored,
        /// A price must be at hand, but nothing is spent. No real play gets further.
        refunded,
        real,
    };

    /// It never takes a barred need of itself.
    Play(const Needs& needs, Spending spending, std::span<const NeedId> barred = {});

    bool has(NeedId id) const { return order_[id] > 0; }
    /// From 1, in the order of taking. 0 for a need that is not had.
    std::size_t order_of(NeedId id) const { return order_[id]; }
    /// Whether it is not had, though its inputs are.
    bool is_due(NeedId id) const { return !has(id) && missing_[id] <= 0; }
    /// The barred needs whose inputs have come since it was last asked.
    std::vector<NeedId> newly_due() { return std::exchange(newly_due_, {}); }
    bool is_endless(std::size_t purse) const { return endless_[purse]; }
    bool can_pay(NeedId id, std::size_t purse) const;
    bool can_pay(NeedId id) const;
    /// The due needs that have a price, whether or not it can be paid.
    const std::vector<NeedId>& on_offer() const { return on_offer_; }

    /// Pays as often as it can, but no more than `most` times. False if that spent nothing.
    bool pay(NeedId id, std::int64_t most = 1);
    /// Lifts their bars.
    void allow(std::span<const NeedId> barred);
    /// Takes the need, paid or not, and all that then costs nothing scarce.
    void take(NeedId id);

private:
    void mark(NeedId id);
    void consider(NeedId id);
    bool is_free(NeedId id) const;
    void settle();

    const Needs* needs_;
    Spending spending_;
    std::vector<int> missing_;
    std::vector<std::size_t> order_;
    std::vector<bool> barred_;
    std::size_t taken_ = 0;
    /// Taken, but their users have not been told.
    std::vector<NeedId> fresh_;
    std::vector<NeedId> on_offer_;
    std::vector<NeedId> newly_due_;
    Amounts purses_{};
    std::bitset<purse_count> endless_;
};

/// For each need, how soon a goal depends on it in this play: lower is sooner. It is `unwanted` if none does.
std::vector<std::size_t> urgencies(const Needs& needs, const Play& play);
inline constexpr auto unwanted = static_cast<std::size_t>(-1);

} // namespace creel
