#pragma once

#include "content/model/snapshot.h"
#include "runtime/core/career/career_input.h"

namespace creel {

/// The kind of record that an input's id names. Null if it names none.
const Kind* kind_named_by(CareerInput::Type type);

/// "Travel to Millbridge".
Message input_words(const Snapshot& content, const CareerInput& input);

} // namespace creel
