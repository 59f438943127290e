#include "content/model/references.h"

#include "content/model/kinds/locale.h"

#include <algorithm>
#include <unordered_set>

namespace creel {
namespace {

bool table_refers(const Table& table, const Kind& to) {
    return std::ranges::any_of(table.fields, [&to](const Field& field) {
        return field.refers_to == to.key || field.choices_from == to.key || field.keys_refer_to == to.key ||
               std::ranges::count(field.id_prefixes, to.key, &IdPrefix::kind) > 0 ||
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
        remedy.write = {reference.path, std::string(reference.prefix).append(id)};
    }
    return remedy;
}

bool can_refer(const Snapshot& content, const Kind& from, const Kind& to) {
    return table_refers(content.table(from), to);
}

std::vector<Use> uses_of(const Snapshot& content, const RecordKey& key) {
    std::vector<Use> uses;
    for (const auto* kind : all_kinds()) {
        if (!can_refer(content, *kind, *key.kind) || kind->translates) {
            continue;
        }
        for (const auto& record : content.records_naming(*kind, key.id)) {
            for (const auto& reference : references_of(*record)) {
                if (reference.kind == key.kind && reference.id == key.id) {
                    uses.push_back({record, reference.path});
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
