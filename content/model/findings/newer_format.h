#pragma once

#include "content/model/findings/failure.h"

namespace creel {

/// Refuses a `project.json` or a manifest whose `format` is newer than this build's.
Result<> refuse_newer_format(const Value& fields, const std::string& file);

} // namespace creel
