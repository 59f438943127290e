#pragma once

#include "content/model/snapshot.h"

#include <map>

namespace creel {

/// Follows ids through renames.
class FormerIds {
public:
    explicit FormerIds(const Snapshot& content);

    /// The id itself, unless no record has it and one lists it among its former ids.
    std::string current(const Kind& kind, const std::string& id) const;

private:
    std::map<std::pair<const Kind*, std::string>, std::string> successors_;
};

} // namespace creel
