#pragma once

#include "content/model/value.h"

namespace creel {

/// Two-space indents, one member or item a line, pairs of numbers on one line, and a final newline.
std::string write_json(const Value& value);

} // namespace creel
