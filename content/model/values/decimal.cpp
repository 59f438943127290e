#include "content/model/values/decimal.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace creel {
namespace {

constexpr std::int64_t most_digits = 17;
constexpr std::int64_t saturated = 100'000'000'000'000'000;

bool take(std::string_view& text, std::string_view any_of) {
    const bool found = !text.empty() && any_of.find(text.front()) != std::string_view::npos;
    text.remove_prefix(found ? 1 : 0);
    return found;
}

bool take_minus(std::string_view& text) {
    return !take(text, "+") && take(text, "-");
}

std::string_view take_digits(std::string_view& text) {
    const auto digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits;
}

/// `digits` × 10^`shift`, as a count of thousandths.
ParsedDecimal scaled(std::string digits, std::int64_t shift) {
    digits.erase(0, digits.find_first_not_of('0'));
    const auto kept = std::ssize(digits) + shift;
    if (digits.empty() || kept < 0) {
        return {.exact = digits.empty()};
    }
    if (kept > most_digits) {
        return {.value = {saturated}, .exact = false};
    }
    const auto count = static_cast<std::size_t>(kept);
    digits.resize(std::max(digits.size(), count + 1), '0');
    std::int64_t number = 0;
    for (const char digit : std::string_view(digits).substr(0, count)) {
        number = (number * 10) + (digit - '0');
    }
    return {.value = {number + (digits[count] >= '5' ? 1 : 0)},
            .exact = digits.find_first_not_of('0', count) == std::string::npos};
}

} // namespace

Decimal Decimal::nearest(double number) {
    const auto bound = static_cast<double>(saturated);
    return {std::llround(std::clamp(number * one, -bound, bound))};
}

tl::expected<ParsedDecimal, NotANumber> parse_decimal(std::string_view text) {
    const bool negative = take_minus(text);
    const auto units = take_digits(text);
    const auto places = take(text, ".") ? take_digits(text) : std::string_view();
    std::int64_t exponent = 0;
    if (take(text, "eE")) {
        const bool shrinks = take_minus(text);
        const auto digits = take_digits(text);
        if (digits.empty()) {
            return tl::unexpected(NotANumber{});
        }
        for (const char digit : digits) {
            exponent = std::min((exponent * 10) + (digit - '0'), saturated);
        }
        exponent *= shrinks ? -1 : 1;
    }
    if (!text.empty() || (units.empty() && places.empty())) {
        return tl::unexpected(NotANumber{});
    }
    auto parsed = scaled(std::string(units).append(places), exponent + 3 - std::ssize(places));
    parsed.value.thousandths *= negative ? -1 : 1;
    return parsed;
}

std::string to_string(Decimal number) {
    const auto size = std::abs(number.thousandths);
    auto text = fmt::format("{}{}.{:03}", number.thousandths < 0 ? "-" : "", size / Decimal::one,
                            size % Decimal::one);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.') {
        text.pop_back();
    }
    return text;
}

} // namespace creel
