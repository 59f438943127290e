#include "content/model/record.h"

#include "content/model/findings/finding_codes.h"
#include "content/model/id.h"
#include "content/model/json/comments.h"
#include "content/model/json/json_reader.h"
#include "content/model/json/json_writer.h"
#include "content/model/limits.h"
#include "content/model/schema/canonical.h"
#include "content/model/schema/decode.h"
#include "content/model/schema/encode.h"

#include <algorithm>

namespace creel {
namespace {

Value canonical_record(const RecordKey& key, const Table& table, const Value& written,
                       const Comments* comments = nullptr) {
    auto fields = canonical(written, table, comments);
    if (const auto* name = fields.find("name");
        name != nullptr && comments != nullptr && comments->at("name") != nullptr) {
        fields["name"] = *name == Value("") ? Value(name_from_id(key.id)) : *name;
    } else if (name != nullptr && *name == Value(name_from_id(key.id))) {
        fields.erase("name");
    }
    return fields;
}

std::shared_ptr<const Comments> shared_if_any(Comments comments) {
    return comments.empty() ? nullptr : std::make_shared<const Comments>(std::move(comments));
}

bool same_comments(const Comments* first, const Comments* second) {
    return first == second || (first != nullptr && second != nullptr && *first == *second);
}

/// The fields that are not written alike in the other. Each field's canonical form depends on it alone.
Value canonical_differences(const Record& record, const Record& other) {
    const auto* fields = record.written().object();
    if (fields == nullptr || other.written().object() == nullptr) {
        return canonical_record(record.key(), record.table(), record.written());
    }
    // Looking each one up would take too long in a file of countless unknown fields.
    constexpr std::size_t most_looked_up = 100;
    const bool looks_up = fields->size() + other.written().object()->size() <= most_looked_up;
    Value::Object differing;
    for (const auto& field : *fields) {
        if (const auto* theirs = looks_up ? other.written().find(field.key) : nullptr;
            theirs == nullptr || *theirs != field.value) {
            differing.push_back(field);
        }
    }
    return canonical_record(record.key(), record.table(), std::move(differing));
}

} // namespace

Record::Record(RecordKey key, Value written, const Table* table)
    : key_(std::move(key)), table_(table != nullptr ? table : &kind().table()), written_(std::move(written)),
      data_(table_->make()), flaws_(decode(written_, *table_, data_.slot)),
      references_(references_in(written_, *table_)) {
    if (auto& shown_name = kind().common(data_.slot).name; shown_name.empty()) {
        shown_name = name_from_id(key_.id);
    }
}

RecordPtr Record::read(RecordKey key, std::string_view text) {
    if (text.size() > limits::record_bytes) {
        return too_large(std::move(key));
    }
    auto document = read_json(text);
    if (!document) {
        const auto& error = document.error();
        return broken(std::move(key), {.code = error.past_limit ? codes::limit : codes::bad_json,
                                       .line = error.line,
                                       .message = error.message});
    }
    if (document->root.object() == nullptr) {
        return broken(std::move(key), {.code = codes::bad_value,
                                       .line = document->root.line(),
                                       .message = phrase("A record must be one group of fields, in { }.")});
    }
    auto record = std::make_shared<Record>(std::move(key), std::move(document->root));
    record->comments_ = shared_if_any(read_comments(text, record->written_));
    return record;
}

RecordPtr Record::make(RecordKey key, const Value& fields, const Table* table) {
    auto written = canonical_record(key, table != nullptr ? *table : key.kind->table(), fields);
    return std::make_shared<Record>(std::move(key), std::move(written), table);
}

RecordPtr Record::broken(RecordKey key, Flaw cause) {
    auto record = std::make_shared<Record>(std::move(key), Value::Object{});
    record->flaws_ = {std::move(cause)};
    record->broken_ = true;
    return record;
}

RecordPtr Record::too_large(RecordKey key) {
    return broken(
        std::move(key),
        {.code = codes::limit,
         .line = 1,
         .message = {phrase("The file is larger than %1 MiB, which is the limit for a record. Shorten it."),
                     {limits::record_bytes / limits::mebibyte}}});
}

RecordPtr Record::with_fields(const Value& fields, RecordKey key) const {
    auto record = make(std::move(key), fields, table_);
    if (!comments_) {
        return record;
    }
    return record->with_comments(moved_comments(
        *comments_, canonical_record(key_, table(), written_, comments()), record->written_, table()));
}

RecordPtr Record::with_comments(const Comments& comments) const {
    auto record = std::make_shared<Record>(*this);
    record->comments_ =
        shared_if_any(placed_comments(comments, canonical_record(key_, table(), written_, &comments)));
    return record;
}

RecordPtr Record::shown_as(const Value& fields) const {
    auto record = std::make_shared<Record>(key_, fields, table_);
    record->written_ = written_;
    record->comments_ = comments_;
    record->flaws_ = flaws_;
    record->references_ = references_;
    record->translated_ = fields != written_;
    return record;
}

RecordPtr Record::finished_by(const std::function<void(Slot)>& finish) const {
    auto record = std::make_shared<Record>(*this);
    record->data_ = Record(key_, translated_ ? decoded() : written_, table_).data_;
    finish(record->data_.slot);
    return record;
}

RecordPtr Record::under(const Table& other) const {
    auto record = std::make_shared<Record>(key_, written_, &other);
    record->comments_ = comments_;
    record->broken_ = broken_;
    if (broken_) {
        record->flaws_ = flaws_;
    }
    if (!translated_) {
        return record;
    }
    auto shown = decoded();
    for (const auto& field : other.fields) {
        // The old table may have refused a choice that the new one has.
        if (const auto* value = field.choices_from.empty() ? nullptr : written_.find(field.key)) {
            shown[field.key] = *value;
        }
    }
    return record->shown_as(shown);
}

Value Record::shared_fields() const {
    auto fields = written_;
    for (const auto& field : table_->fields) {
        if (field.for_the_team) {
            fields.erase(field.key);
        }
    }
    return fields;
}

Value Record::decoded() const {
    return encode(table(), data_.slot);
}

std::string Record::text() const {
    auto fields = canonical_record(key_, table(), written_, comments());
    if (auto* members = fields.object(); members != nullptr && fields.find(schema_key) != nullptr) {
        const auto schema = std::ranges::find(*members, schema_key, &Value::Member::key);
        std::rotate(members->begin(), schema, schema + 1);
    }
    return write_json(fields, comments());
}

std::string Record::plain_text() const {
    return write_json(canonical_record(key_, table(), written_));
}

Value Record::located() const {
    if (written_.line() != 0) {
        return written_;
    }
    auto saved = read_json(text());
    return saved ? std::move(saved->root) : Value();
}

bool same_content(const RecordPtr& first, const RecordPtr& second) {
    if (first == second) {
        return true;
    }
    return first && second && !first->is_broken() && !second->is_broken() && first->key() == second->key() &&
           same_comments(first->comments(), second->comments()) &&
           canonical_differences(*first, *second) == canonical_differences(*second, *first);
}

} // namespace creel
