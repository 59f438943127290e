#pragma once

#include "runtime/analysis/mindless/reply_table.h"

#include <utility>

namespace creel {

/// Where a fight may be at one beat, and how likely each place is.
class Whereabouts {
public:
    struct Share {
        Position position;
        double chance = 0;
    };

    explicit Whereabouts(const ReplyTable& table)
        : table_(table), places_(table.position_count(), Row::none) {}

    void add(Position position, double chance) {
        auto& place = places_[table_.number_of(position)];
        if (place == Row::none) {
            place = static_cast<std::uint32_t>(shares_.size());
            shares_.push_back({position});
        }
        shares_[place].chance += chance;
    }

    /// Leaves it empty.
    std::vector<Share> take() {
        for (const auto& share : shares_) {
            places_[table_.number_of(share.position)] = Row::none;
        }
        return std::exchange(shares_, {});
    }

private:
    const ReplyTable& table_;
    std::vector<std::uint32_t> places_;
    std::vector<Share> shares_;
};

} // namespace creel
