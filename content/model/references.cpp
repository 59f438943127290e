#include "content/model/references.h"

#include "content/model/kinds/locale.h"

#include <algorithm>
#include <unordered_set>

namespace creel {
namespace {

void collect(const Value& written, const Table& table, const Path& path, std::vector<Reference>& found);

void collect_one(const Value& value, const Field& field, Path path, std::vector<Reference>& found) {
    if (field.has_parts()) {
        collect(value, field.table(), path, found);
        return;
    }
    const auto* text = value.text();
    if (text != nullptr && !field.refers_to.empty() && text->starts_with(field.id_prefix) &&
        (!text->empty() || field.required || field.is_list)) {
        found.push_back(
            {find_kind(field.refers_to), text->substr(field.id_prefix.size()), std::move(path), &field});
    }
}

void collect_entries(const Value::Object& entries, const Field& field, const Path& path,
                     std::vector<Reference>& found) {
    for (const auto& [key, value] : entries) {
        if (!field.keys_refer_to.empty()) {
            found.push_back({find_kind(field.keys_refer_to), key, path / key, &field, true});
        }
        if (auto text = field.keys_name_texts ? TextKey::parse(key) : std::nullopt) {
            found.push_back({text->record.kind, std::move(text->record.id), path / key, &field, true});
        }
        collect_one(value, field, path / key, found);
    }
}

void collect(const Value& written, const Table& table, const Path& path, std::vector<Reference>& found) {
    for (const auto& field : table.fields) {
        const bool may_refer = field.has_parts() || !field.refers_to.empty() ||
                               !field.keys_refer_to.empty() || field.keys_name_texts;
        const auto* value = may_refer ? written.find(field.key) : nullptr;
        if (value == nullptr) {
            continue;
        }
        if (field.is_dictionary) {
            if (const auto* entries = value->object()) {
                collect_entries(*entries, field, path / field.key, found);
            }
        } else if (!field.is_list) {
            collect_one(*value, field, path / field.key, found);
        } else if (const auto* items = value->list()) {
            for (std::size_t index = 0; index < items->size(); ++index) {
                collect_one((*items)[index], field, path / field.key / index, found);
            }
        }
    }
}

bool table_refers(const Table& table, const Kind& to) {
    return std::ranges::any_of(table.fields, [&to](const Field& field) {
        return field.refers_to == to.key || field.keys_refer_to == to.key ||
               (field.keys_name_texts && !to.single && !to.recorded && !to.translates) ||
               (field.has_parts() && table_refers(field.table(), to));
    });
}

} // namespace

Remedy redirection(const Value& fields, const Reference& reference, std::string_view id) {
    Remedy remedy{.label = {phrase("Change to %1"), {in_quotes(id)}}};
    if (reference.is_key) {
        std::string key(id);
        if (const auto text = reference.field->keys_name_texts
                                  ? TextKey::parse(std::get<std::string>(reference.path.steps().back()))
                                  : std::nullopt) {
            key = TextKey{{reference.kind, key}, text->field}.text();
        }
        remedy.clear = reference.path;
        remedy.write = {reference.path.parent() / key, *value_at(fields, reference.path)};
    } else {
        remedy.write = {reference.path, std::string(reference.field->id_prefix).append(id)};
    }
    return remedy;
}

std::vector<Reference> references_of(const Record& record) {
    std::vector<Reference> found;
    collect(record.written(), record.kind().table(), {}, found);
    return found;
}

bool can_refer(const Kind& from, const Kind& to) {
    return table_refers(from.table(), to);
}

std::vector<Use> uses_of(const Snapshot& content, const RecordKey& key) {
    std::vector<Use> uses;
    for (const auto* kind : all_kinds()) {
        if (!can_refer(*kind, *key.kind) || kind->translates) {
            continue;
        }
        for (const auto& record : content.records(*kind)) {
            for (auto& reference : references_of(*record)) {
                if (reference.kind == key.kind && reference.id == key.id) {
                    uses.push_back({record, std::move(reference.path)});
                }
            }
        }
    }
    return uses;
}

bool is_career_field(const Kind& kind, const Path& path) {
    const auto* key = path.empty() ? nullptr : std::get_if<std::string>(&path.steps().front());
    const auto* field = key != nullptr ? kind.table().find(*key) : nullptr;
    return field != nullptr && field->career;
}

std::vector<RecordPtr> with_dependencies(const Snapshot& content, const RecordPtr& record) {
    std::vector<RecordPtr> found;
    std::unordered_set<const Record*> seen;
    const auto add = [&](RecordPtr next) {
        if (next && seen.insert(next.get()).second) {
            found.push_back(std::move(next));
        }
    };
    add(record);
    add(content.project());
    for (std::size_t followed = 0; followed < found.size();) {
        const auto& user = *found[followed++];
        for (const auto& reference : references_of(user)) {
            if (!is_career_field(user.kind(), reference.path)) {
                add(content.find(*reference.kind, reference.id));
            }
        }
    }
    return found;
}

} // namespace creel
