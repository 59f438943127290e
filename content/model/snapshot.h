#pragma once

#include "content/model/edit.h"

namespace creel {

/// All of a project's content at one moment. It never changes, is cheap to copy, and is safe to share between
/// threads.
class Snapshot {
public:
    /// An empty sandbox.
    Snapshot() : Snapshot(std::vector<RecordPtr>{}) {}
    /// The keys must be distinct. Without a project record, it has a default one.
    explicit Snapshot(std::vector<RecordPtr> records);

    /// Sorted by id.
    std::span<const RecordPtr> records(const Kind& kind) const;
    /// Every record, by kind and then by id.
    std::vector<RecordPtr> all_records() const;
    const RecordPtr& project() const;

    /// Null if there is none.
    RecordPtr find(const Kind& kind, std::string_view id) const;
    RecordPtr find(const RecordKey& key) const {
        return key.kind != nullptr ? find(*key.kind, key.id) : nullptr;
    }

    Snapshot with(const Edit& edit) const;
    /// What a pack holds: no playtests either.
    Snapshot without_drafts() const;
    /// The edit that turns this snapshot into `target`.
    Edit edit_towards(const Snapshot& target) const;

    /// Whether both are the same moment, not merely alike.
    bool is(const Snapshot& other) const { return kinds_ == other.kinds_; }

private:
    std::vector<std::shared_ptr<const std::vector<RecordPtr>>> kinds_;
};

} // namespace creel
