#pragma once

#include "content/model/json/value.h"

namespace creel {

struct Comments;

/// Two-space indents, one member or item a line, pairs of numbers on one line, and a final newline.
std::string write_json(const Value& value, const Comments* comments = nullptr);

/// The text with LF for each CRLF. No value of a JSON file changes by that.
std::string with_lf(std::string text);

} // namespace creel
