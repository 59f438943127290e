#include "content/art/gltf_numbers.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <climits>
#include <cmath>
#include <span>

namespace creel::gltf {
namespace {

enum class Wanted : std::uint8_t { whole, wholes, named_wholes, number, numbers };

struct NumberRule {
    /// The key of the object, or of the list of objects, that holds it. Empty is any.
    std::string_view within;
    std::string_view key;
    Wanted wanted = Wanted::whole;
    /// Of a list. 0 is any.
    std::size_t length = 0;
};

constexpr auto number_rules = std::to_array<NumberRule>({
    {"", "scene"},
    {"scenes", "nodes", Wanted::wholes},
    {"nodes", "children", Wanted::wholes},
    {"nodes", "mesh"},
    {"nodes", "skin"},
    {"nodes", "matrix", Wanted::numbers, 16},
    {"nodes", "translation", Wanted::numbers, 3},
    {"nodes", "rotation", Wanted::numbers, 4},
    {"nodes", "scale", Wanted::numbers, 3},
    {"", "weights", Wanted::numbers},
    {"skins", "joints", Wanted::wholes},
    {"skins", "inverseBindMatrices"},
    {"primitives", "attributes", Wanted::named_wholes},
    {"primitives", "indices"},
    {"primitives", "material"},
    {"primitives", "mode"},
    {"", "buffer"},
    {"", "bufferView"},
    {"", "byteLength"},
    {"", "byteOffset"},
    {"", "byteStride"},
    {"", "componentType"},
    {"", "count"},
    {"", "index"},
    {"", "texCoord"},
    {"", "source"},
    {"textures", "sampler"},
    {"samplers", "magFilter"},
    {"samplers", "wrapS"},
    {"samplers", "wrapT"},
    {"materials", "alphaCutoff", Wanted::number},
    {"", "baseColorFactor", Wanted::numbers, 4},
    {"", "diffuseFactor", Wanted::numbers, 4},
    {"KHR_texture_transform", "offset", Wanted::numbers, 2},
    {"KHR_texture_transform", "rotation", Wanted::number},
    {"KHR_texture_transform", "scale", Wanted::numbers, 2},
});

struct WrongNumber {
    /// Such as `.nodes[0].mesh`.
    std::string place;
    NumberRule rule;
};

bool settle_whole(Value& value) {
    const auto whole = whole_number(&value);
    if (whole) {
        value = *whole;
    }
    return whole.has_value();
}

bool settle(Value& value, const NumberRule& rule) {
    const auto is_number = [](const Value& item) { return item.number() != nullptr; };
    auto* list = value.list();
    switch (rule.wanted) {
    case Wanted::whole:
        return settle_whole(value);
    case Wanted::wholes:
        return list != nullptr && std::ranges::all_of(*list, settle_whole);
    case Wanted::named_wholes:
        return value.object() != nullptr &&
               std::ranges::all_of(*value.object(), settle_whole, &Value::Member::value);
    case Wanted::number:
        return is_number(value);
    default:
        return list != nullptr && (rule.length == 0 || list->size() == rule.length) &&
               std::ranges::all_of(*list, is_number);
    }
}

/// Other extensions, and extras, may use the same keys for anything.
bool is_read(std::string_view within, std::string_view key) {
    return within == "extensions" ? key == "KHR_texture_transform" || key == "EXT_texture_webp" ||
                                        key == "KHR_materials_pbrSpecularGlossiness"
                                  : key != "extras" && key != "asset" && key != "animations";
}

std::optional<WrongNumber> settle_within(Value& value, std::string_view within) {
    std::optional<WrongNumber> first;
    const auto keep = [&first](std::optional<WrongNumber> wrong, const auto& step) {
        if (wrong && !first) {
            first = {step() + wrong->place, wrong->rule};
        }
    };
    for (std::size_t index = 0; value.list() != nullptr && index < value.list()->size(); ++index) {
        keep(settle_within(value.list()->at(index), within),
             [index] { return '[' + std::to_string(index) + ']'; });
    }
    for (auto& member : value.object() != nullptr ? *value.object() : std::span<Value::Member>()) {
        const auto step = [&member] { return '.' + member.key.substr(0, 60); };
        const auto rule = std::ranges::find_if(number_rules, [&](const NumberRule& one) {
            return one.key == member.key && (one.within.empty() || one.within == within);
        });
        if (rule != number_rules.end() && !settle(member.value, *rule)) {
            keep(WrongNumber{.rule = *rule}, step);
        } else if (rule == number_rules.end() && is_read(within, member.key)) {
            keep(settle_within(member.value, member.key), step);
        }
    }
    return first;
}

} // namespace

std::optional<int> whole_number(const Value* value) {
    double number = 0;
    const auto* written = value != nullptr ? value->number() : nullptr;
    if (written == nullptr) {
        return std::nullopt;
    }
    const std::string_view digits = written->digits;
    const bool is_number =
        std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), number).ec ==
        std::errc();
    return is_number && number == std::floor(number) && std::abs(number) <= INT_MAX
               ? std::optional(static_cast<int>(number))
               : std::nullopt;
}

std::optional<Message> settle_numbers(Value& root) {
    const auto wrong = settle_within(root, {});
    if (!wrong) {
        return std::nullopt;
    }
    const auto place = wrong->place.substr(1);
    switch (wrong->rule.wanted) {
    case Wanted::whole:
        return Message(phrase("Its %1 must be a whole number. Export it again."), {place});
    case Wanted::wholes:
    case Wanted::named_wholes:
        return Message(phrase("Its %1 must hold only whole numbers. Export it again."), {place});
    case Wanted::number:
        return Message(phrase("Its %1 must be a number. Export it again."), {place});
    default:
        return Message(wrong->rule.length > 0
                           ? phrase("Its %1 must be a list of %2 numbers. Export it again.")
                           : phrase("Its %1 must be a list of numbers. Export it again."),
                       {place, wrong->rule.length});
    }
}

} // namespace creel::gltf
