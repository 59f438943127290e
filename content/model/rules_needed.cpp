#include "content/model/rules_needed.h"

#include "content/model/edit/edit.h"
#include "content/model/json/path_stack.h"

#include <algorithm>

namespace creel {
namespace {

int rules_of_choice(const Value& value, const Field& field) {
    const auto* text = field.choices.empty() ? nullptr : value.text();
    if (text == nullptr) {
        return 1;
    }
    if (const auto* prefix = field.prefix_of(*text)) {
        return prefix->rules_version;
    }
    const auto choice = std::ranges::find(field.choices, *text, &Choice::key);
    return choice == field.choices.end() ? 1 : choice->rules_version;
}

/// Calls `note(version, place)` for each value that needs more than the first rules.
template <class Note>
void find_later_rules(const Value& written, const Table& table, const PathStack& trail, const Note& note) {
    if (written.object() == nullptr) {
        return;
    }
    for (const auto& [key, value] : *written.object()) {
        const auto* field = table.find(key);
        if (field == nullptr) {
            continue;
        }
        const PathStack here{&trail, key};
        if (field->writes_lone_item && value.list() != nullptr && value.list()->size() > 1) {
            note(2, here);
            continue;
        }
        if (field->rules_version > 1 && value != *table.defaults.find(key)) {
            note(field->rules_version, here);
            continue;
        }
        const auto look_at = [&](const Value& item, const PathStack& place) {
            if (field->has_parts()) {
                find_later_rules(item, field->table(), place, note);
            } else if (const auto version = rules_of_choice(item, *field); version > 1) {
                note(version, here);
            }
        };
        if (const auto* items = field->is_list ? value.list() : nullptr) {
            for (std::size_t index = 0; index < items->size(); ++index) {
                look_at((*items)[index], {&here, index});
            }
        } else {
            look_at(value, here);
        }
    }
}

/// The field in which an error lies, if an earlier release did not know it.
std::optional<Path> once_unknown_field(const Record& record, const Flaw& flaw) {
    for (auto path = flaw.field; !path.empty() && flaw.severity == Severity::error; path = path.parent()) {
        if (const auto* field = field_at(record.table(), path);
            field != nullptr && field->was_unknown &&
            std::holds_alternative<std::string>(path.steps().back())) {
            return path;
        }
    }
    return std::nullopt;
}

} // namespace

int rules_needed(const Snapshot& content) {
    int needed = 1;
    for (const auto& record : content.all_records()) {
        needed = std::max(needed, record->kind().rules_version);
        find_later_rules(
            record->written(), record->table(), {},
            [&needed](int version, const PathStack& /*place*/) { needed = std::max(needed, version); });
    }
    return needed;
}

Snapshot under_rules(const Snapshot& content, int rules_version) {
    Edit edit;
    for (const auto& record : content.all_records()) {
        std::optional<Value> fields;
        find_later_rules(record->written(), record->table(), {}, [&](int version, const PathStack& place) {
            if (version > rules_version) {
                erase_value(fields ? *fields : fields.emplace(record->written()), place.path());
            }
        });
        for (const auto& flaw : record->flaws()) {
            if (const auto path = once_unknown_field(*record, flaw)) {
                erase_value(fields ? *fields : fields.emplace(record->written()), *path);
            }
        }
        if (fields) {
            edit.changes.push_back({record, record->with_fields(*fields)});
        }
    }
    return edit.empty() ? content : content.with(edit);
}

} // namespace creel
