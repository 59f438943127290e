#include "content/model/values/dice.h"

#include "tests/fuzz/readers.h"

namespace creel::fuzz {
namespace {

void run_dice(std::string_view input) {
    if (const auto dice = parse_dice(input)) {
        require(dice->count <= Dice::most_count && dice->sides >= 1 && dice->sides <= Dice::most_sides &&
                    std::abs(dice->bonus) <= Dice::most_bonus,
                "dice are within their limits");
        require(parse_dice(to_string(*dice)) == *dice, "dice read back as they are written");
    }
    if (const auto number = parse_decimal(input); number && number->exact) {
        const auto again = parse_decimal(to_string(number->value));
        require(again && again->exact && again->value == number->value,
                "a number reads back as it is written");
    }
}

} // namespace

Reader dice_reader() {
    return {"dice", [] { return Seeds{"4d12+9", "d6", "2D6 − 1", "9", "100d1000-10000", "-1.25e2"}; },
            run_dice};
}

} // namespace creel::fuzz
