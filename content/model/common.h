#pragma once

#include <string>
#include <vector>

namespace creel {

/// The fields that every record has.
struct Common {
    std::string name;
    std::string description;
    std::vector<std::string> former_ids;
    bool draft = false;
};

} // namespace creel
