#include "content/model/schema/encode.h"

#include "content/model/values/chance.h"
#include "content/model/values/colour.h"
#include "content/model/values/dice.h"
#include "content/model/values/scaled.h"

#include <fmt/core.h>

namespace creel {
namespace {

Value encode_scaled(const Scaled& scaled) {
    if (scaled == Scaled{Decimal::whole(scaled.base.thousandths / Decimal::one)}) {
        return scaled.base;
    }
    Value::Object parts;
    for (const auto& [key, part] : scaled_parts) {
        parts.push_back({std::string(key), scaled.*part});
    }
    return parts;
}

Value encode_one(const Field& field, Slot slot) {
    switch (field.shape) {
    case Shape::flag:
        return slot.as<bool>();
    case Shape::whole:
        return slot.as<int>();
    case Shape::decimal:
        return slot.as<Decimal>();
    case Shape::range:
        return slot.as<Range>();
    case Shape::cell:
        return slot.as<Cell>();
    case Shape::chance:
        return slot.as<Chance>().value;
    case Shape::dice:
        return to_string(slot.as<Dice>());
    case Shape::scaled:
        return encode_scaled(slot.as<Scaled>());
    case Shape::choice_or_reference:
    case Shape::text:
    case Shape::reference:
        return slot.as<std::string>();
    case Shape::colour:
        return fmt::format("#{:06x}", slot.as<Colour>().rgb);
    case Shape::choice:
        return field.choices[field.chosen(slot)].key;
    case Shape::raw:
        return slot.as<Value>();
    case Shape::group:
        return encode(field.table(), slot);
    case Shape::overrides:
        return field.overridden(slot);
    }
    return {};
}

Value encode_field(const Field& field, Slot slot) {
    if (field.is_list) {
        Value::List items;
        for (std::size_t index = 0; index < field.item_count(slot); ++index) {
            items.push_back(encode_one(field, field.item(slot, index)));
        }
        return as_written(field, std::move(items));
    }
    if (field.is_dictionary) {
        Value::Object entries;
        for (const auto& key : field.keys(slot)) {
            entries.push_back({key, encode_one(field, field.entry(slot, key))});
        }
        return entries;
    }
    if (field.is_optional) {
        return field.item_count(slot) > 0 ? encode_one(field, field.item(slot, 0)) : Value();
    }
    return encode_one(field, slot);
}

} // namespace

Value encode(const Table& table, Slot owner) {
    Value::Object members;
    for (const auto& field : table.fields) {
        members.push_back({std::string(field.key), encode_field(field, field.member(owner))});
    }
    return members;
}

} // namespace creel
