#include "content/model/schema/canonical.h"

#include "content/model/json/comments.h"

#include <algorithm>

namespace creel {
namespace {

/// Sorted keys and shortest numbers, for a value that no table describes.
Value tidied(Value value) {
    if (const auto number = value.decimal()) {
        return *number;
    }
    if (auto* items = value.list()) {
        for (auto& item : *items) {
            item = tidied(std::move(item));
        }
    } else if (auto* members = value.object()) {
        std::ranges::sort(*members, {}, &Value::Member::key);
        for (auto& member : *members) {
            member.value = tidied(std::move(member.value));
        }
    }
    return value;
}

Value canonical_fields(const Value& written, const Table& table, bool overriding, const Comments* comments);

Value canonical_one(const Value& value, const Field& field, bool overriding, const Comments* comments) {
    if (field.has_parts() && value.object() != nullptr) {
        return canonical_fields(value, field.table(), overriding || field.shape == Shape::overrides,
                                comments);
    }
    if (field.shape == Shape::colour && value.text() != nullptr && value.text()->starts_with('#')) {
        auto text = *value.text();
        for (auto& digit : text) {
            digit = digit >= 'A' && digit <= 'F' ? static_cast<char>(digit - 'A' + 'a') : digit;
        }
        return text;
    }
    return tidied(value);
}

Value canonical_field(const Value& value, const Field& field, bool overriding, const Comments* comments) {
    if (!field.is_list) {
        return canonical_one(value, field, overriding, comments);
    }
    if (value.list() == nullptr) {
        return field.takes_lone_item && value.text() != nullptr ? as_written(field, Value::List{value})
                                                                : tidied(value);
    }
    Value::List items;
    for (const auto& item : *value.list()) {
        items.push_back(canonical_one(item, field, overriding,
                                      comments != nullptr ? comments->at(items.size()) : nullptr));
    }
    return as_written(field, std::move(items));
}

/// What can be written for a field without changing what the record means. An override has no such value.
const Value* unwritten(const Field& field, const Table& table, bool overriding) {
    static const Value empty_group = Value::Object{};
    if (field.required) {
        return nullptr;
    }
    if (field.has_parts() && !field.is_list && !field.is_optional) {
        return &empty_group;
    }
    return overriding ? nullptr : table.defaults.find(field.key);
}

Value canonical_fields(const Value& written, const Table& table, bool overriding, const Comments* comments) {
    Value::Object members;
    for (const auto& field : table.fields) {
        const auto* found = written.find(field.key);
        const auto* own = comments != nullptr ? comments->at(std::string(field.key)) : nullptr;
        if (found == nullptr && own != nullptr) {
            found = unwritten(field, table, overriding);
        }
        if (found == nullptr) {
            continue;
        }
        auto value = canonical_field(*found, field, overriding, own);
        const bool says_nothing =
            field.has_parts() && !field.is_list
                ? value == Value(Value::Object{}) || (field.is_optional && value.is_null())
                : !overriding && value == *table.defaults.find(field.key);
        if (field.required || own != nullptr || !says_nothing) {
            members.push_back({std::string(field.key), std::move(value)});
        }
    }
    const auto known = std::ssize(members);
    for (const auto& [key, value] : *written.object()) {
        if (table.find(key) == nullptr) {
            members.push_back({key, tidied(value)});
        }
    }
    std::ranges::sort(members.begin() + known, members.end(), {}, &Value::Member::key);
    return members;
}

} // namespace

Value canonical(const Value& written, const Table& table, const Comments* comments) {
    return written.object() != nullptr ? canonical_fields(written, table, false, comments) : written;
}

} // namespace creel
