#include "content/model/edit/record_edits.h"

#include "content/model/edit/field_edits.h"
#include "content/model/edit/taken_ids.h"
#include "content/model/edit/world_edits.h"
#include "content/model/id.h"
#include "content/model/references.h"

#include <algorithm>
#include <map>
#include <utility>

namespace creel {
namespace {

using Refusal = std::optional<Message>;

/// `renamed` may take one of its own former ids again.
Refusal why_not_new(const Snapshot& content, const RecordKey& key, const RecordKey& renamed = {}) {
    if (content.find(key)) {
        return Message(phrase("%1 exists already. Choose another id."), {key.text()});
    }
    const TakenIds taken(content, *key.kind);
    for (const auto& holder : taken.former_holders(key.id)) {
        if (holder->key() != renamed) {
            return Message(
                phrase(
                    "%1 is in the former_ids of %2, and saved games may still hold it. Choose another id."),
                {in_quotes(key.id), holder->key().text()});
        }
    }
    return id_fault(key.id);
}

Refusal why_not_readable(const Snapshot& content, const RecordKey& key) {
    const auto record = content.find(key);
    if (!record) {
        return Message(phrase("There is no %1."), {key.text()});
    }
    if (key.kind->single) {
        return Message(phrase("A project has exactly one %1."), {key.file()});
    }
    if (record->is_broken()) {
        return Message(phrase("%1 cannot be read. Mend that file first."), {key.file()});
    }
    return std::nullopt;
}

/// A reference in a broken file cannot be followed, and would be left dangling unseen.
Refusal why_not_followable(const Snapshot& content, const Kind& target) {
    for (const auto* kind : all_kinds()) {
        const auto records = content.records(*kind);
        const auto broken = can_refer(content, *kind, target)
                                ? std::ranges::find_if(records, &Record::is_broken)
                                : records.end();
        if (broken != records.end()) {
            return Message(phrase("%1 cannot be read, and may refer to this record. Mend that file first."),
                           {(*broken)->key().file()});
        }
    }
    return std::nullopt;
}

/// For each record, its new id, or none when it is deleted.
using NewIds = std::map<RecordKey, std::optional<std::string>>;

/// The record's fields with its references following the fates, if that changes any.
std::optional<Value> redirected(const Record& record, const NewIds& fates) {
    std::optional<Value> fields;
    const auto& references = references_of(record);
    // Backwards, so that removing an item does not move those still to be visited.
    for (auto remaining = references.size(); remaining > 0; --remaining) {
        const auto& reference = references[remaining - 1];
        const auto fate = fates.find({reference.kind, reference.id});
        if (fate == fates.end()) {
            continue;
        }
        if (!fields) {
            fields = record.written();
        }
        if (const auto& new_id = fate->second) {
            redirection(*fields, reference, *new_id).apply_to(*fields);
        } else {
            erase_value(*fields, reference.path);
        }
    }
    return fields;
}

void redirect_others(const Snapshot& content, const NewIds& fates, Edit& edit) {
    for (const auto& record : content.all_records()) {
        if (const auto fields = redirected(*record, fates); fields && !fates.contains(record->key())) {
            edit.add(record, record->with_fields(*fields));
        }
    }
}

void remember_id(Value& fields, const std::string& old_id, const std::string& new_id) {
    if (auto* former = fields["former_ids"].list()) {
        std::erase(*former, Value(new_id));
        std::erase(*former, Value(old_id));
    } else if (fields["former_ids"].is_null()) {
        fields.erase("former_ids");
    }
    if (!id_fault(old_id)) {
        set_value(fields, {"former_ids", Path::past_the_end}, old_id);
    }
}

} // namespace

std::string free_id(const Snapshot& content, const Kind& kind, std::string_view wanted) {
    return TakenIds(content, kind).free_id(wanted);
}

Proposal add_record(const Snapshot& content, const RecordKey& key, Value fields) {
    if (auto refusal = why_not_new(content, key)) {
        return tl::unexpected(std::move(*refusal));
    }
    const auto record = Record::make(key, with_required_fields(std::move(fields), key.kind->table()));
    return keeping_the_start(content, {{phrase("Add %1"), {record->name()}}, {{nullptr, record}}});
}

Proposal duplicate_record(const Snapshot& content, const RecordKey& original, const std::string& id,
                          const std::string& name) {
    if (auto refusal = why_not_readable(content, original)) {
        return tl::unexpected(std::move(*refusal));
    }
    auto fields = content.find(original)->written();
    fields.erase("former_ids");
    fields["name"] = name;
    return add_record(content, {original.kind, id}, std::move(fields)).map([&](Edit edit) {
        auto& copy = edit.changes.front().after;
        copy = content.find(original)->with_fields(copy->written(), copy->key());
        return edit;
    });
}

Proposal rename_record(const Snapshot& content, const RecordKey& key, const std::string& new_id) {
    const RecordKey new_key{key.kind, new_id};
    for (const auto& refusal : {why_not_readable(content, key), why_not_new(content, new_key, key),
                                why_not_followable(content, *key.kind)}) {
        if (refusal) {
            return tl::unexpected(*refusal);
        }
    }
    const NewIds fates{{key, new_id}};
    const auto record = content.find(key);
    auto fields = redirected(*record, fates).value_or(record->written());
    remember_id(fields, key.id, new_id);
    Edit edit{{phrase("Rename %1 to %2"), {key.id, new_id}},
              {{record, record->with_fields(fields, new_key)}}};
    redirect_others(content, fates, edit);
    return keeping_the_start(content, std::move(edit));
}

Proposal delete_records(const Snapshot& content, std::span<const RecordKey> keys) {
    NewIds fates;
    Edit edit;
    const Kind* followable = nullptr;
    for (const auto& key : keys) {
        auto refusal = why_not_readable(content, key);
        if (!refusal && std::exchange(followable, key.kind) != key.kind) {
            refusal = why_not_followable(content, *key.kind);
        }
        if (refusal) {
            return tl::unexpected(std::move(*refusal));
        }
        if (fates.emplace(key, std::nullopt).second) {
            edit.add(content.find(key), nullptr);
        }
    }
    edit.label = fates.size() == 1 ? Message(phrase("Delete %1"), {edit.changes.front().before->name()})
                                   : Message(phrase("Delete %1 (record|records)"), {fates.size()});
    redirect_others(content, fates, edit);
    return edit;
}

} // namespace creel
