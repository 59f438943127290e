#pragma once

#include "content/model/kind.h"

namespace creel {

/// One place where a record names another.
struct Reference {
    const Kind* kind = nullptr;
    std::string id;
    Path path;
    const Field* field = nullptr;
    /// Whether the id is a dictionary's key, and so the path's last step.
    bool is_key = false;
    /// What is written before the id.
    std::string_view prefix;
};

/// In the order of the table.
std::vector<Reference> references_in(const Value& written, const Table& table);

} // namespace creel
