#pragma once

#include "content/model/schema/schema.h"

#include <array>

namespace creel {

enum class Currency : std::uint8_t { money, quest_points, scales };

inline constexpr std::array all_currencies{Currency::money, Currency::quest_points, Currency::scales};

/// What a cost, a reward or a fortune has of a currency.
template <class Holder>
auto& amount_in(Holder& holder, Currency currency) {
    if (currency == Currency::money) {
        return holder.money;
    }
    return currency == Currency::scales ? holder.scales : holder.quest_points;
}

/// For use within a sentence: "quest points".
Phrase currency_name(Currency currency);

struct Cost {
    static constexpr Range bounds{0_dec, 1'000'000_dec};

    int money = 0;
    int quest_points = 0;
    int scales = 0;

    /// It stops growing at a thousand times the bounds, long before it could overflow.
    Cost& operator+=(const Cost& more);
    bool operator==(const Cost&) const = default;

    static const Table& table();
};

/// `20 coins and 1 scale`, or `nothing`.
Message cost_words(const Cost& cost);

} // namespace creel
