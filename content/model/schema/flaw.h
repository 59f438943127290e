#pragma once

#include "content/model/findings/finding_code.h"
#include "content/model/findings/message.h"
#include "content/model/json/path.h"
#include "content/model/kind.h"

namespace creel {

/// A safe change to one record: a value to write, a place to clear, or both.
struct Remedy {
    Message label;
    std::optional<std::pair<Path, Value>> write;
    std::optional<Path> clear;

    void apply_to(Value& fields) const {
        if (clear) {
            erase_value(fields, *clear);
        }
        if (write) {
            set_value(fields, write->first, write->second);
        }
    }
};

/// Something wrong at a place in a record, before it is tied to a file as a Finding.
struct Flaw {
    FindingCode code;
    Severity severity = code.severity;
    Path field;
    /// Where the field does not tell the line; otherwise 0.
    int line = 0;
    Message message;
    std::optional<Remedy> remedy;
    /// Where on the record's map, if it is about one place there.
    std::optional<Cell> cell;
    /// The records that are lost with an unreachable one.
    std::vector<RecordKey> stranded;
    /// The play that leads to it from a new game, in the lines of a walkthrough.
    std::vector<std::string> inputs;
};

} // namespace creel
