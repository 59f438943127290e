#pragma once

#include "content/model/schema/flaw.h"
#include "content/model/schema/reference.h"

namespace creel {

struct Comments;
class Record;
using RecordPtr = std::shared_ptr<const Record>;

/// One immutable record: its fields as they are written, and the struct that they give.
/// What is written is kept whole, so comments, unknown fields and rejected values survive an edit and a save.
class Record {
public:
    /// Text editors read this key. It is kept, and is no field.
    static constexpr std::string_view schema_key = "$schema";

    /// Never fails: a text that is not a record gives a broken one.
    static RecordPtr read(RecordKey key, std::string_view text);
    /// A new record from fields in memory, which it puts in canonical form. To change one, use `with_fields`.
    static RecordPtr make(RecordKey key, const Value& fields, const Table* table = nullptr);
    static RecordPtr broken(RecordKey key, Flaw cause);
    static RecordPtr too_large(RecordKey key);

    const RecordKey& key() const { return key_; }
    const Kind& kind() const { return *key_.kind; }
    /// What it was read with: its kind's table until a snapshot gives it the project's.
    const Table& table() const { return *table_; }
    const std::string& id() const { return key_.id; }
    const std::string& name() const { return common().name; }
    bool is_draft() const { return common().draft; }
    const Common& common() const { return kind().common(data_.slot); }

    /// The kind's struct, with a default for each field that is not set or was rejected.
    template <class Struct>
    const Struct& as() const {
        return data_.slot.as<Struct>();
    }

    const Value& written() const { return written_; }
    /// What is written, but for the fields that are for the team alone.
    Value shared_fields() const;
    /// The struct's fields, defaults included.
    Value decoded() const;
    /// The records that it names, which need not exist.
    const std::vector<Reference>& references() const { return references_; }
    /// What reading found wrong.
    const std::vector<Flaw>& flaws() const { return flaws_; }
    /// Whether the file could not be read. A broken record holds defaults, and is never edited or saved.
    bool is_broken() const { return broken_; }

    /// This record with other fields, and its comments beside those that remain.
    RecordPtr with_fields(const Value& fields) const { return with_fields(fields, key_); }
    RecordPtr with_fields(const Value& fields, RecordKey key) const;
    /// Null if it has none.
    const Comments* comments() const { return comments_.get(); }
    /// A copy with those of these comments that have a field to stand beside.
    RecordPtr with_comments(const Comments& comments) const;

    /// The canonical file.
    std::string text() const;
    /// The same without comments, as packs hold it and hashes count it.
    std::string plain_text() const;
    /// The fields with their lines: as read or, after an edit, as a save will write them.
    Value located() const;

    /// A copy that is written as this one is, but whose struct comes from other fields: a translation.
    RecordPtr shown_as(const Value& fields) const;
    bool is_translated() const { return translated_; }
    /// A copy whose struct has also been through `finish`, which sets members that are no fields.
    RecordPtr finished_by(const std::function<void(Slot)>& finish) const;

    /// A copy that is read with another table of its kind.
    RecordPtr under(const Table& other) const;

    /// Use `read` or `make`.
    Record(RecordKey key, Value written, const Table* table = nullptr);

private:
    RecordKey key_;
    const Table* table_;
    Value written_;
    std::shared_ptr<const Comments> comments_;
    Instance data_;
    std::vector<Flaw> flaws_;
    std::vector<Reference> references_;
    bool broken_ = false;
    bool translated_ = false;
};

/// Whether two records, either of which may be null, would be saved as the same file.
bool same_content(const RecordPtr& first, const RecordPtr& second);

} // namespace creel
