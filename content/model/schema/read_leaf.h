#pragma once

#include "content/model/schema/schema.h"

namespace creel {

struct Rejection {
    Message message;
    /// The valid value that was most likely meant.
    std::optional<Value> suggestion;
};

/// Checks one value of a field without parts, and stores it. A rejected value leaves the slot alone.
std::optional<Rejection> read_leaf(const Value& value, const Field& field, Slot slot);

/// A value as a message quotes it.
Message::Argument describe(const Value& value);

} // namespace creel
