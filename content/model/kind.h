#pragma once

#include "content/model/common.h"
#include "content/model/schema/schema.h"

namespace creel {

/// A sort of record. Each has a struct with `kind()` and `table()`, and a line in `all_kinds()`.
struct Kind {
    /// The folder's name, and the kind's name on the command line.
    std::string_view key;
    Phrase one;
    Phrase many;
    /// The name of a Bootstrap icon.
    std::string_view icon;
    /// Whether there is exactly one, in `KEY.json`, with the key for its id.
    bool single = false;
    /// As it is declared. `Snapshot::table` has it with what a project adds.
    const Table& (*table)() = nullptr;
    Common& (*common)(Slot record) = nullptr;
    /// Made by playing. Packs leave it out, and it makes no other record used.
    bool recorded = false;
    /// It only translates other records. It may name drafts, and makes no record used.
    bool translates = false;
    /// The rules version that content needs once it has such a record.
    int rules_version = 1;
};

template <class Struct>
Common& common_of(Slot record) {
    return record.as<Struct>();
}

/// In the order of the project tree and of findings.
std::span<const Kind* const> all_kinds();

/// Null for an unknown key.
const Kind* find_kind(std::string_view key);

/// Names one record, which need not exist.
struct RecordKey {
    const Kind* kind = nullptr;
    std::string id;

    /// `fish/bass`, or `project`.
    std::string text() const;
    /// `fish/bass.json`, within the project's folder or the pack.
    std::string file() const;

    bool operator==(const RecordKey&) const = default;
    std::strong_ordering operator<=>(const RecordKey& other) const;
};

/// The record that a path such as `fish/bass.json` holds. Any other path, and any way out of the folder,
/// gives none.
std::optional<RecordKey> key_for_file(std::string_view file);

} // namespace creel
