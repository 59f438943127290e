#include "content/model/edit/field_edits.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace creel {

Edit assign(const Snapshot& content, std::span<const Assignment> assignments, Message label) {
    std::map<RecordKey, std::pair<RecordPtr, Value>> touched;
    for (const auto& [key, field, value] : assignments) {
        const auto record = content.find(key);
        if (!record || record->is_broken()) {
            continue;
        }
        auto& fields = touched.try_emplace(key, record, record->written()).first->second.second;
        if (value) {
            set_value(fields, field, *value);
        } else {
            erase_value(fields, field);
        }
    }
    Edit edit{.label = std::move(label)};
    for (const auto& [key, before_and_fields] : touched) {
        edit.add(before_and_fields.first, before_and_fields.first->with_fields(before_and_fields.second));
    }
    return edit;
}

Edit assign(const Snapshot& content, const Assignment& assignment) {
    const auto record = content.find(assignment.record);
    if (!record) {
        return {};
    }
    const auto* field = field_at(record->table(), assignment.field);
    const auto clears =
        assignment.field.is_item() ? phrase("Remove from %1 of %2") : phrase("Reset %1 of %2");
    return assign(content, {&assignment, 1},
                  {assignment.value ? phrase("Change %1 of %2") : clears,
                   {field != nullptr ? field->name() : assignment.field.text(), record->name()}});
}

std::size_t item_count(const Record& record, const Path& list) {
    const auto* value = value_at(record.written(), list);
    return value != nullptr && value->list() != nullptr ? value->list()->size() : 0;
}

Edit append_item(const Snapshot& content, const RecordKey& key, const Path& list, Value item) {
    return assign(content, {key, list / Path::past_the_end, std::move(item)});
}

Value with_required_fields(Value fields, const Table& table) {
    for (const auto& field : table.fields) {
        if (field.required && fields.find(field.key) == nullptr) {
            fields[field.key] = *table.defaults.find(field.key);
        }
    }
    return fields;
}

std::optional<Value> scaled_value(const Value& value, const Field& field, double factor) {
    const auto scale = [&](Decimal number) {
        const double product = number.to_double() * factor;
        return std::clamp(Decimal::nearest(field.shape == Shape::whole || field.shape == Shape::scaled
                                               ? std::round(product)
                                               : product),
                          field.bounds.min, field.bounds.max);
    };
    if (const auto number = value.decimal();
        number &&
        (field.shape == Shape::whole || field.shape == Shape::decimal || field.shape == Shape::scaled)) {
        return scale(*number);
    }
    if (const auto range = value.range(); range && field.shape == Shape::range) {
        return Range{scale(range->min), scale(range->max)};
    }
    return std::nullopt;
}

} // namespace creel
