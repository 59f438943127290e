#include "content/model/encode.h"

#include "content/model/colour.h"

#include <fmt/core.h>

namespace creel {
namespace {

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
    case Shape::text:
    case Shape::reference:
        return slot.as<std::string>();
    case Shape::colour:
        return fmt::format("#{:06x}", slot.as<Colour>().rgb);
    case Shape::choice:
        return field.choices[field.chosen(slot)].key;
    case Shape::group:
        return encode(field.table(), slot);
    case Shape::overrides:
        return field.overridden(slot);
    }
    return {};
}

Value encode_list(const Field& field, Slot list) {
    Value::List items;
    for (std::size_t index = 0; index < field.item_count(list); ++index) {
        items.push_back(encode_one(field, field.item(list, index)));
    }
    return items;
}

} // namespace

Value encode(const Table& table, Slot owner) {
    Value::Object members;
    for (const auto& field : table.fields) {
        const auto slot = field.member(owner);
        members.push_back(
            {std::string(field.key), field.is_list ? encode_list(field, slot) : encode_one(field, slot)});
    }
    return members;
}

} // namespace creel
