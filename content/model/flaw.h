#pragma once

#include "content/model/message.h"
#include "content/model/path.h"

namespace creel {

enum class Severity : std::uint8_t { error, warning, note };

/// A safe change to one record: a value to write, a place to clear, or both.
struct Remedy {
    Message label;
    std::optional<std::pair<Path, Value>> write;
    std::optional<Path> clear;
};

/// Something wrong at a place in a record, before it is tied to a file as a Finding.
struct Flaw {
    std::string_view code;
    Severity severity = Severity::error;
    Path field;
    /// Where the field does not tell the line; otherwise 0.
    int line = 0;
    Message message;
    std::optional<Remedy> remedy;
};

} // namespace creel
