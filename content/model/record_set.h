#pragma once

#include "content/model/record.h"

#include <mutex>
#include <unordered_map>

namespace creel {

/// The records of one kind, and the indexes that find them. Snapshots share it until one of them changes.
class RecordSet {
public:
    /// They are sorted by id.
    explicit RecordSet(std::vector<RecordPtr> records);

    const std::vector<RecordPtr>& records() const { return records_; }
    RecordPtr find(std::string_view id) const;
    std::span<const RecordPtr> naming(std::string_view id) const;

private:
    std::size_t slot_for(std::string_view id) const;

    std::vector<RecordPtr> records_;
    /// An open hash table of the records, at most half full. Every edit builds one, so it is one allocation.
    std::vector<const RecordPtr*> slots_;
    // Built at first use, since few kinds are ever asked.
    mutable std::once_flag has_namers_;
    mutable std::unordered_map<std::string_view, std::vector<RecordPtr>> namers_;
};

} // namespace creel
