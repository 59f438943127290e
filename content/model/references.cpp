#include "content/model/references.h"

#include <algorithm>
#include <unordered_set>

namespace creel {
namespace {

void collect(const Value& written, const Table& table, const Path& path, std::vector<Reference>& found);

void collect_one(const Value& value, const Field& field, Path path, std::vector<Reference>& found) {
    if (field.has_parts()) {
        collect(value, field.table(), path, found);
    } else if (const auto* id = value.text();
               id != nullptr && (!id->empty() || field.required || field.is_list)) {
        found.push_back({find_kind(field.refers_to), *id, std::move(path), &field});
    }
}

void collect(const Value& written, const Table& table, const Path& path, std::vector<Reference>& found) {
    for (const auto& field : table.fields) {
        const auto* value =
            field.has_parts() || field.shape == Shape::reference ? written.find(field.key) : nullptr;
        if (value == nullptr) {
            continue;
        }
        if (!field.is_list) {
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
        return field.refers_to == to.key || (field.has_parts() && table_refers(field.table(), to));
    });
}

} // namespace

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
        if (!can_refer(*kind, *key.kind)) {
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
        for (const auto& reference : references_of(*found[followed++])) {
            add(content.find(*reference.kind, reference.id));
        }
    }
    return found;
}

} // namespace creel
