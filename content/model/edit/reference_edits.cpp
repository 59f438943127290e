#include "content/model/edit/reference_edits.h"

#include "content/model/json/shown_value.h"

#include <algorithm>
#include <set>

namespace creel {
namespace {

void find_lists(const Table& table, const Path& path, const Kind& kind, std::vector<Path>& found) {
    for (const auto& field : table.fields) {
        if (field.is_list && field.shape == Shape::reference && field.refers_to == kind.key) {
            found.push_back(path / field.key);
        } else if (field.shape == Shape::group && !field.is_list && !field.painted &&
                   field.key != "requires") {
            find_lists(field.table(), path / field.key, kind, found);
        }
    }
}

Value::List items_in(const Value* list) {
    if (list == nullptr || list->is_null() || *list == Value("")) {
        return {};
    }
    return list->list() != nullptr ? *list->list() : Value::List{*list};
}

/// `own`, changed as `before` was to give `after`.
Value changed_alike(const Field& field, const Value& own, const Value& before, const Value& after) {
    if (field.is_dictionary && after.object() != nullptr && before.object() != nullptr) {
        auto entries = own;
        for (const auto& [key, value] : *before.object()) {
            if (after.find(key) == nullptr) {
                entries.erase(key);
            }
        }
        for (const auto& [key, value] : *after.object()) {
            if (before.find(key) == nullptr || *before.find(key) != value) {
                entries[key] = value;
            }
        }
        return entries;
    }
    if (!field.is_list || field.style == TextStyle::paragraph) {
        return after;
    }
    const auto had = items_in(&before);
    const auto has = items_in(&after);
    auto items = items_in(&own);
    std::erase_if(items, [&](const Value& item) {
        return std::ranges::count(had, item) > std::ranges::count(has, item);
    });
    std::ranges::copy_if(has, std::back_inserter(items), [&](const Value& item) {
        return std::ranges::count(had, item) == 0 && std::ranges::count(items, item) == 0;
    });
    return as_written(field, std::move(items));
}

} // namespace

std::vector<Path> lists_for(const Record& holder, const Kind& kind) {
    std::vector<Path> found;
    find_lists(holder.table(), {}, kind, found);
    return found;
}

Assignment referring_to(const Record& holder, const Path& field, std::span<const RecordKey> keys) {
    if (!field_at(holder.table(), field)->is_list) {
        return {holder.key(), field, keys.front().id};
    }
    auto items = items_in(value_at(holder.written(), field));
    std::set<std::string> listed;
    for (const auto& item : items) {
        listed.insert(item.text() != nullptr ? *item.text() : std::string());
    }
    for (const auto& key : keys) {
        if (key != holder.key() && listed.insert(key.id).second) {
            items.emplace_back(key.id);
        }
    }
    return {holder.key(), field, std::move(items)};
}

Edit put_into(const Snapshot& content, const Record& holder, std::span<const RecordKey> keys) {
    std::vector<Assignment> assignments;
    for (const auto* kind : all_kinds()) {
        std::vector<RecordKey> own;
        std::ranges::copy_if(keys, std::back_inserter(own),
                             [kind](const RecordKey& key) { return key.kind == kind; });
        if (const auto lists = own.empty() ? std::vector<Path>() : lists_for(holder, *kind); !lists.empty()) {
            assignments.push_back(referring_to(holder, lists.front(), own));
        }
    }
    return assign(content, assignments, {phrase("Add to %1"), {holder.name()}});
}

Edit assign_to_all(const Snapshot& content, std::span<const RecordKey> keys, const Path& field,
                   const Value& before, const std::optional<Value>& after) {
    const auto& declared = *field_at(content.table(*keys.front().kind), field);
    std::vector<Assignment> assignments;
    for (const auto& key : keys) {
        if (const auto record = content.find(key)) {
            assignments.push_back({key, field, after});
            if (after && key != keys.front()) {
                assignments.back().value =
                    changed_alike(declared, shown_value(content, *record, field), before, *after);
            }
        }
    }
    return assign(content, assignments,
                  {phrase("Change %1 of %2 (record|records)"), {declared.name(), keys.size()}});
}

} // namespace creel
