#include "content/model/edit/field_edits.h"

#include "content/model/kinds/project.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace creel {
namespace {

/// If this gives a custom field another key, what moves its values there. It never touches another field's.
std::vector<Assignment> moved_custom_values(const Snapshot& content, const Record& record,
                                            const Assignment& change) {
    const auto* old_key = value_at(record.written(), change.field);
    if (&record.kind() != &Project::kind() || !change.field.starts_with({"custom_fields"}) ||
        change.field != change.field.parent() / "key" || old_key == nullptr || old_key->text() == nullptr ||
        !change.value || change.value->text() == nullptr) {
        return {};
    }
    const auto list = change.field.parent().parent();
    const auto kind = std::ranges::find_if(all_kinds(), [&list](const Kind* one) {
        return list == Path{"custom_fields", std::string(one->key)};
    });
    const auto fields_keyed = [&](const Value& key) {
        return std::ranges::count_if(*value_at(record.written(), list)->list(), [&key](const Value& field) {
            return field.find("key") != nullptr && *field.find("key") == key;
        });
    };
    if (kind == all_kinds().end() || !change.field.parent().is_item() || fields_keyed(*old_key) > 1 ||
        fields_keyed(*change.value) > 0) {
        return {};
    }
    const Path from{"custom", *old_key->text()};
    const Path to{"custom", *change.value->text()};
    std::vector<Assignment> moves;
    for (const auto& holder : content.records(**kind)) {
        if (const auto* value = value_at(holder->written(), from);
            value != nullptr && value_at(holder->written(), to) == nullptr) {
            moves.push_back({holder->key(), to, *value});
            moves.push_back({holder->key(), from, std::nullopt});
        }
    }
    return moves;
}

} // namespace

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
    auto assignments = moved_custom_values(content, *record, assignment);
    assignments.insert(assignments.begin(), assignment);
    return assign(content, assignments,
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
