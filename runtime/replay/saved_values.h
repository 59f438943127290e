#pragma once

#include "content/model/json/path.h"
#include "content/model/json/value.h"
#include "runtime/core/career/career.h"

#include <tl/expected.hpp>

namespace creel {

/// 3, for 3, 3.0 or 3e0, as in a record. None for any other value.
std::optional<std::int64_t> whole_number(const Value& value);

// A career or an angler as JSON, by the keys of `saved_fields.h`.

Value saved_value(const Career& career);
/// These two leave out each key that has its default.
Value sparse_value(const Career& career);
Value sparse_value(const Angler& angler);

/// A failure is the first place whose value is missing, of the wrong type or out of range.
tl::expected<Career, Path> read_career(const Value& fields);
/// These two take a missing key as its default, and refuse an unknown one.
tl::expected<Career, Path> read_sparse_career(const Value& fields);
tl::expected<Angler, Path> read_sparse_angler(const Value& fields);

} // namespace creel
