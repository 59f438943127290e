#include "content/model/schema/read_leaf.h"

#include "content/model/findings/nearest.h"
#include "content/model/id.h"
#include "content/model/values/chance.h"
#include "content/model/values/colour.h"
#include "content/model/values/dice.h"
#include "content/model/values/scaled.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace creel {
namespace {

using Verdict = std::optional<Rejection>;

bool is_whole(const Field& field) {
    return field.shape == Shape::whole || field.shape == Shape::cell || field.shape == Shape::scaled;
}

Decimal nearest_allowed(Decimal number, const Field& field) {
    if (is_whole(field)) {
        number = Decimal::whole((number.thousandths + (Decimal::one / 2)) / Decimal::one);
    }
    return std::clamp(number, field.bounds.min, field.bounds.max);
}

tl::expected<Decimal, Rejection> number_in(const Value& value, const Field& field) {
    const auto* quoted_digits = value.text();
    const auto* number = value.number();
    const auto parsed = parse_decimal(number != nullptr          ? number->digits
                                      : quoted_digits != nullptr ? *quoted_digits
                                                                 : "");
    const auto reject = [&](Phrase pattern) {
        return tl::unexpected(Rejection{
            .message = {pattern, {field.name(), describe(value), field.bounds.min, field.bounds.max}},
            .suggestion =
                parsed ? std::optional<Value>(nearest_allowed(parsed->value, field)) : std::nullopt});
    };
    if (number == nullptr && parsed) {
        return reject(phrase("%1 is the text %2, but must be a number. Remove the quotes."));
    }
    if (!parsed) {
        return reject(phrase("%1 is %2, but must be a number from %3 to %4."));
    }
    if (!field.bounds.contains(parsed->value)) {
        return reject(phrase("%1 is %2, but must be from %3 to %4."));
    }
    if (is_whole(field) && (!parsed->exact || parsed->value.thousandths % Decimal::one != 0)) {
        return reject(phrase("%1 is %2, but must be a whole number."));
    }
    if (!parsed->exact) {
        return reject(phrase("%1 is %2, but may have at most three decimal places."));
    }
    return parsed->value;
}

Verdict read_number(const Value& value, const Field& field, Slot slot) {
    const auto number = number_in(value, field);
    if (!number) {
        return number.error();
    }
    if (field.shape == Shape::whole) {
        slot.as<int>() = static_cast<int>(number->thousandths / Decimal::one);
    } else {
        slot.as<Decimal>() = *number;
    }
    return std::nullopt;
}

tl::expected<std::array<Decimal, 2>, Rejection> pair_in(const Value& value, const Field& field,
                                                        Phrase not_a_pair) {
    const auto* ends = value.list();
    if (ends == nullptr || ends->size() != 2) {
        return tl::unexpected(Rejection{{not_a_pair, {field.name(), describe(value)}}});
    }
    std::array<Decimal, 2> read;
    for (std::size_t end = 0; end < read.size(); ++end) {
        auto number = number_in((*ends)[end], field);
        if (!number) {
            if (auto& suggestion = number.error().suggestion) {
                auto mended = *ends;
                mended[end] = *suggestion;
                suggestion = mended;
            }
            return tl::unexpected(number.error());
        }
        read[end] = *number;
    }
    return read;
}

Verdict read_cell(const Value& value, const Field& field, Slot slot) {
    const auto pair =
        pair_in(value, field, phrase("%1 is %2, but must be a cell: two whole numbers, [x, y]."));
    if (!pair) {
        return pair.error();
    }
    slot.as<Cell>() = {static_cast<int>(pair->front().thousandths / Decimal::one),
                       static_cast<int>(pair->back().thousandths / Decimal::one)};
    return std::nullopt;
}

Verdict read_chance(const Value& value, const Field& field, Slot slot) {
    const std::string_view digits = value.number() != nullptr ? value.number()->digits : std::string_view();
    double chance = -1;
    std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), chance);
    if (chance >= 0 && chance <= 1) {
        slot.as<Chance>() = {chance};
        return std::nullopt;
    }
    return Rejection{{phrase("%1 is %2, but must be a chance from 0 to 1, such as 0.5 for 50%."),
                      {field.name(), describe(value)}}};
}

Verdict read_dice(const Value& value, const Field& field, Slot slot) {
    const auto* number = value.number();
    const auto dice = parse_dice(number != nullptr         ? number->digits
                                 : value.text() != nullptr ? *value.text()
                                                           : "");
    if (!dice) {
        return Rejection{{phrase("%1 is %2, but %3."), {field.name(), describe(value), dice.error()}}};
    }
    slot.as<Dice>() = *dice;
    return std::nullopt;
}

Verdict read_scaled(const Value& value, const Field& field, Slot slot) {
    if (value.object() == nullptr) {
        const auto number = number_in(value, field);
        if (!number) {
            return number.error();
        }
        slot.as<Scaled>() = {*number};
        return std::nullopt;
    }
    Scaled scaled;
    for (const auto& [key, figure] : *value.object()) {
        const auto part = std::ranges::find(scaled_parts, key, [](const auto& known) { return known.first; });
        if (part == scaled_parts.end()) {
            return Rejection{{phrase("%1 has the part %2, but its parts are base, per_level and per_luck."),
                              {field.name(), in_quotes(key)}}};
        }
        auto as_decimal = field;
        as_decimal.shape = Shape::decimal;
        as_decimal.bounds = part == scaled_parts.begin() ? field.bounds : Scaled::rate_bounds;
        const auto number = number_in(figure, as_decimal);
        if (!number) {
            return Rejection{{phrase("In its %1: %2"), {key, number.error().message}}};
        }
        scaled.*part->second = *number;
    }
    slot.as<Scaled>() = scaled;
    return std::nullopt;
}

Verdict read_range(const Value& value, const Field& field, Slot slot) {
    const auto pair = pair_in(value, field, phrase("%1 is %2, but must be two numbers: a min and a max."));
    if (!pair) {
        return pair.error();
    }
    const auto& read = *pair;
    if (read[0] > read[1]) {
        return Rejection{{phrase("%1 has its min, %2, above its max, %3. Put the smaller first."),
                          {field.name(), read[0], read[1]}},
                         Range{read[1], read[0]}};
    }
    slot.as<Range>() = {read[0], read[1]};
    return std::nullopt;
}

Verdict read_flag(const Value& value, const Field& field, Slot slot) {
    if (value.flag() == nullptr) {
        const bool spelled = value == Value("true") || value == Value("false");
        return Rejection{{phrase("%1 is %2, but must be true or false."), {field.name(), describe(value)}},
                         spelled ? std::optional<Value>(value == Value("true")) : std::nullopt};
    }
    slot.as<bool>() = *value.flag();
    return std::nullopt;
}

Verdict read_text(const Value& value, const Field& field, Slot slot) {
    const auto* text = value.text();
    if (text == nullptr) {
        const auto* number = value.number();
        return Rejection{{phrase("%1 is %2, but must be text in quotes."), {field.name(), describe(value)}},
                         number != nullptr ? std::optional<Value>(number->digits) : std::nullopt};
    }
    if (field.style == TextStyle::id) {
        if (auto fault = id_fault(*text)) {
            return Rejection{std::move(*fault)};
        }
    }
    slot.as<std::string>() = *text;
    return std::nullopt;
}

Verdict read_colour(const Value& value, const Field& field, Slot slot) {
    const std::string_view text = value.text() != nullptr ? *value.text() : std::string_view();
    Colour colour;
    const auto* end = std::to_address(text.end());
    if (text.size() != 7 || text.front() != '#' ||
        std::from_chars(&text[1], end, colour.rgb, 16).ptr != end) {
        return Rejection{
            {phrase("%1 is %2, but must be a colour such as \"#3a7ca5\"."), {field.name(), describe(value)}}};
    }
    slot.as<Colour>() = colour;
    return std::nullopt;
}

Rejection not_a_choice(const Value& value, const Field& field) {
    const auto* text = value.text();
    Nearest nearest(text != nullptr ? *text : std::string_view());
    std::string keys;
    for (const auto& choice : field.choices) {
        if (!choice.key.empty()) {
            nearest.consider(choice.key);
            keys.append(keys.empty() ? "" : ", ").append(choice.key);
        }
    }
    for (const auto& prefix : field.id_prefixes) {
        keys.append(", ").append(prefix.text).append("ID");
    }
    return Rejection{{phrase("%1 is %2, but must be one of: %3."), {field.name(), describe(value), keys}},
                     nearest.is_close() ? std::optional<Value>(nearest.word()) : std::nullopt};
}

Verdict read_choice(const Value& value, const Field& field, Slot slot) {
    const auto* text = value.text();
    const auto choice =
        text != nullptr ? std::ranges::find(field.choices, *text, &Choice::key) : field.choices.end();
    const bool is_choice = choice != field.choices.end();
    if (is_choice && field.shape == Shape::choice) {
        field.choose(slot, static_cast<std::size_t>(choice - field.choices.begin()));
    } else if (is_choice || (text != nullptr && field.prefix_of(*text) != nullptr)) {
        slot.as<std::string>() = *text;
    } else {
        return not_a_choice(value, field);
    }
    return std::nullopt;
}

} // namespace

std::optional<Rejection> read_leaf(const Value& value, const Field& field, Slot slot) {
    switch (field.shape) {
    case Shape::flag:
        return read_flag(value, field, slot);
    case Shape::whole:
    case Shape::decimal:
        return read_number(value, field, slot);
    case Shape::range:
        return read_range(value, field, slot);
    case Shape::text:
    case Shape::reference:
        return read_text(value, field, slot);
    case Shape::colour:
        return read_colour(value, field, slot);
    case Shape::cell:
        return read_cell(value, field, slot);
    case Shape::chance:
        return read_chance(value, field, slot);
    case Shape::dice:
        return read_dice(value, field, slot);
    case Shape::scaled:
        return read_scaled(value, field, slot);
    case Shape::choice_or_reference:
    case Shape::choice:
        return read_choice(value, field, slot);
    case Shape::raw:
        slot.as<Value>() = value;
        return std::nullopt;
    case Shape::group:
    case Shape::overrides:
        break;
    }
    throw std::bad_cast();
}

Message::Argument describe(const Value& value) {
    if (const auto* flag = value.flag()) {
        return *flag ? "true" : "false";
    }
    if (const auto* number = value.number()) {
        return number->digits.size() > 30 ? in_quotes(number->digits) : number->digits;
    }
    if (const auto* text = value.text()) {
        return in_quotes(*text);
    }
    if (const auto range = value.range()) {
        return to_string(range->min).append("–").append(to_string(range->max));
    }
    if (value.is_null()) {
        return "null";
    }
    return value.list() != nullptr ? phrase("a list") : phrase("a group of fields");
}

} // namespace creel
