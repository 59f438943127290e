#pragma once

#include "content/model/findings/message.h"
#include "content/model/json/value.h"

namespace creel::gltf {

/// tinygltf takes a number of the wrong type for a missing one, without a word. This rewrites each `3.0` that
/// stands for a whole number as `3`, and names the first value that is not the number that glTF calls for.
std::optional<Message> settle_numbers(Value& root);

/// None for any other value, and for one past the range of an `int`.
std::optional<int> whole_number(const Value* value);

} // namespace creel::gltf
