#pragma once

#include <tl/expected.hpp>

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

namespace creel {

/// A number with three exact decimal places. Content holds no floating point.
struct Decimal {
    static constexpr std::int64_t one = 1000;

    std::int64_t thousandths = 0;

    static constexpr Decimal whole(std::int64_t units) { return {units * one}; }
    /// The nearest Decimal to a figure from outside the core, such as a dragged handle.
    static Decimal nearest(double number);

    double to_double() const { return static_cast<double>(thousandths) / one; }
    auto operator<=>(const Decimal&) const = default;
};

/// `0.3_dec`, for the figures of field tables and defaults. At most three places.
consteval Decimal operator""_dec(const char* digits) {
    std::int64_t number = 0;
    std::int64_t scale = Decimal::one;
    bool past_point = false;
    for (const char digit : std::string_view(digits)) {
        if (digit == '.') {
            past_point = true;
        } else if (digit != '\'') {
            number = (number * 10) + (digit - '0');
            scale /= past_point ? 10 : 1;
        }
    }
    return {number * scale};
}

/// Both ends are included.
struct Range {
    Decimal min;
    Decimal max;

    constexpr bool contains(Decimal number) const { return min <= number && number <= max; }
    bool operator==(const Range&) const = default;
};

struct ParsedDecimal {
    /// Rounded half away from zero, and saturated far outside every field's range.
    Decimal value;
    bool exact = true;
};

struct NotANumber {};

/// Reads a number as JSON or a person writes it (`1.5`, `.5`, `+2`, `1e3`), in every locale alike.
tl::expected<ParsedDecimal, NotANumber> parse_decimal(std::string_view text);

/// The shortest exact spelling: `0.1`, `12`.
std::string to_string(Decimal number);

} // namespace creel
