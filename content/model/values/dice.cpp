#include "content/model/values/dice.h"

#include <algorithm>
#include <optional>

namespace creel {
namespace {

/// Takes words from the front of a text, and the spaces after each.
class Scanner {
public:
    explicit Scanner(std::string_view text) : rest_(text) { take(""); }

    bool at_end() const { return rest_.empty(); }

    bool take(std::string_view word) {
        if (!rest_.starts_with(word)) {
            return false;
        }
        rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(' ', word.size())));
        return true;
    }

    /// Saturated far above every limit.
    std::optional<int> take_number() {
        const auto digits = rest_.substr(0, rest_.find_first_not_of("0123456789"));
        int number = 0;
        for (const char digit : digits) {
            number = std::min(1'000'000, (number * 10) + (digit - '0'));
        }
        take(digits);
        return digits.empty() ? std::nullopt : std::optional(number);
    }

private:
    std::string_view rest_;
};

} // namespace

tl::expected<Dice, Message> parse_dice(std::string_view text) {
    const auto refuse = [](Phrase reason, int limit = 0) { return tl::unexpected(Message(reason, {limit})); };
    const auto misspelt = phrase("must be dice, such as 2d6 or 4d12+9");
    Scanner scanner(text);
    const auto count = scanner.take_number();
    Dice dice{0, 1, count.value_or(0)};
    if (scanner.take("d") || scanner.take("D")) {
        const auto sides = scanner.take_number();
        const int sign = scanner.take("+") ? 1 : scanner.take("-") || scanner.take("−") ? -1 : 0;
        const auto bonus = sign != 0 ? scanner.take_number() : 0;
        if (!sides || !bonus) {
            return refuse(misspelt);
        }
        dice = {count.value_or(1), *sides, sign * *bonus};
        if (dice.count < 1 || dice.count > Dice::most_count) {
            return refuse(phrase("must roll from 1 to %1 dice"), Dice::most_count);
        }
    } else if (!count) {
        return refuse(misspelt);
    }
    if (!scanner.at_end()) {
        return refuse(misspelt);
    }
    if (dice.sides < 1 || dice.sides > Dice::most_sides) {
        return refuse(phrase("a die must have from 1 to %1 sides"), Dice::most_sides);
    }
    if (std::abs(dice.bonus) > Dice::most_bonus) {
        return refuse(phrase("may add or take at most %1"), Dice::most_bonus);
    }
    return dice;
}

std::string to_string(const Dice& dice) {
    if (dice.count == 0) {
        return std::to_string(dice.bonus);
    }
    auto text = std::to_string(dice.count).append("d").append(std::to_string(dice.sides));
    return dice.bonus == 0 ? text : text.append(dice.bonus > 0 ? "+" : "").append(std::to_string(dice.bonus));
}

} // namespace creel
