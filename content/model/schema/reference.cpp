#include "content/model/schema/reference.h"

#include "content/model/json/path_stack.h"
#include "content/model/kinds/locale.h"

#include <algorithm>

namespace creel {
namespace {

void collect(const Value& written, const Table& table, const PathStack& trail, std::vector<Reference>& found);

void collect_one(const Value& value, const Field& field, const PathStack& trail,
                 std::vector<Reference>& found) {
    if (field.has_parts()) {
        collect(value, field.table(), trail, found);
        return;
    }
    const auto* text = value.text();
    if (text == nullptr) {
        return;
    }
    if (const auto* prefix = field.prefix_of(*text); prefix != nullptr && !prefix->kind.empty()) {
        found.push_back({find_kind(prefix->kind), text->substr(prefix->text.size()), trail.path(), &field,
                         false, prefix->text});
    } else if (!field.choices_from.empty()) {
        if (const auto choice = std::ranges::find(field.choices, *text, &Choice::key);
            choice != field.choices.end() && choice->is_record) {
            found.push_back({find_kind(field.choices_from), *text, trail.path(), &field});
        }
    } else if (!field.refers_to.empty() && (!text->empty() || field.required || field.is_list)) {
        found.push_back({find_kind(field.refers_to), *text, trail.path(), &field});
    }
}

void collect_entries(const Value::Object& entries, const Field& field, const PathStack& trail,
                     std::vector<Reference>& found) {
    for (const auto& [key, value] : entries) {
        const PathStack here{&trail, key};
        if (!field.keys_refer_to.empty()) {
            found.push_back({find_kind(field.keys_refer_to), key, here.path(), &field, true});
        }
        if (auto text = field.keys_name_texts ? TextKey::parse(key) : std::nullopt) {
            found.push_back({text->record.kind, std::move(text->record.id), here.path(), &field, true});
        }
        collect_one(value, field, here, found);
    }
}

void collect(const Value& written, const Table& table, const PathStack& trail,
             std::vector<Reference>& found) {
    for (const auto& field : table.fields) {
        const bool may_refer = field.has_parts() || !field.refers_to.empty() || !field.id_prefixes.empty() ||
                               !field.keys_refer_to.empty() || field.keys_name_texts ||
                               !field.choices_from.empty();
        const auto* value = may_refer ? written.find(field.key) : nullptr;
        if (value == nullptr) {
            continue;
        }
        const PathStack here{&trail, field.key};
        if (field.is_dictionary) {
            if (const auto* entries = value->object()) {
                collect_entries(*entries, field, here, found);
            }
        } else if (!field.is_list || (field.takes_lone_item && value->text() != nullptr)) {
            collect_one(*value, field, here, found);
        } else if (const auto* items = value->list()) {
            for (std::size_t index = 0; index < items->size(); ++index) {
                collect_one((*items)[index], field, {&here, index}, found);
            }
        }
    }
}

} // namespace

std::vector<Reference> references_in(const Value& written, const Table& table) {
    std::vector<Reference> found;
    collect(written, table, {}, found);
    return found;
}

} // namespace creel
