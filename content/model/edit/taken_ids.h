#pragma once

#include "content/model/snapshot.h"

#include <map>

namespace creel {

/// The ids of one kind that a new record cannot have. A former id stays taken, since saved games hold it.
class TakenIds {
public:
    /// The content must outlive it.
    TakenIds(const Snapshot& content, const Kind& kind);

    /// The records that list it in `former_ids`, by id.
    std::span<const RecordPtr> former_holders(std::string_view id) const;
    /// `wanted`, or the first of `wanted_2`, `wanted_3`… that is not taken.
    std::string free_id(std::string_view wanted) const;

private:
    const Snapshot& content_;
    const Kind& kind_;
    std::map<std::string_view, std::vector<RecordPtr>> former_holders_;
};

} // namespace creel
