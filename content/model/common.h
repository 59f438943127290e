#pragma once

#include <any>
#include <map>
#include <string>
#include <vector>

namespace creel {

struct Table;

/// A record's `custom` group. Its fields are those that the project declares, so they are reached only
/// through the record's table.
struct CustomValues {
    std::map<std::string, std::any, std::less<>> by_key;

    /// It has no fields.
    static const Table& table();
};

/// The fields that every record has.
struct Common {
    std::string name;
    std::string description;
    std::vector<std::string> former_ids;
    bool draft = false;
    std::vector<std::string> tags;
    std::string note;
    CustomValues custom;
};

} // namespace creel
