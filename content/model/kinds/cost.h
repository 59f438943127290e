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

/// Without either, a currency keeps its built-in name.
struct CurrencyName {
    std::string one;
    std::string many;

    static const Table& table();
};

struct CurrencyNames {
    CurrencyName money;
    CurrencyName quest_points;
    CurrencyName scales;

    static const Table& table();
};

/// What the project calls several of them, if it has renamed them.
std::optional<std::string> own_name_of(const Snapshot& content, Currency currency);
/// For use within a sentence: "quest points".
Message currency_name(const Snapshot& content, Currency currency);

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
Message cost_words(const Snapshot& content, const Cost& cost);

} // namespace creel
