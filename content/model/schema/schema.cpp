#include "content/model/schema/schema.h"

#include <algorithm>

namespace creel {

const IdPrefix* Field::prefix_of(std::string_view text) const {
    const auto found = std::ranges::find_if(
        id_prefixes, [text](const IdPrefix& prefix) { return text.starts_with(prefix.text); });
    return found == id_prefixes.end() ? nullptr : &*found;
}

const Field* Table::find(std::string_view key) const {
    const auto found = std::ranges::find(fields, key, &Field::key);
    return found == fields.end() ? nullptr : &*found;
}

Value as_written(const Field& field, Value::List items) {
    if (!field.writes_lone_item) {
        return items;
    }
    std::erase(items, Value(""));
    return items.size() > 1 ? Value(std::move(items)) : items.empty() ? Value("") : items.front();
}

const Field* field_at(const Table& table, const Path& path) {
    const Table* within = &table;
    const Field* field = nullptr;
    for (const auto& step : path.steps()) {
        if (field != nullptr && field->is_dictionary) {
            break;
        }
        if (const auto* key = std::get_if<std::string>(&step)) {
            field = within != nullptr ? within->find(*key) : nullptr;
            within = field != nullptr && field->has_parts() ? &field->table() : nullptr;
        }
    }
    return field;
}

} // namespace creel
