#pragma once

#include "content/model/kind.h"

namespace creel {

/// A JSON Schema (draft-07) for the files of a kind, made from its field table. An unknown field is only a
/// warning, so only a `strict` schema refuses it.
Value json_schema(const Kind& kind, const Table& table, bool strict);

} // namespace creel
