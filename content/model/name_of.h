#pragma once

#include "content/model/snapshot.h"

namespace creel {

/// A record's name, or its id if there is no such record.
std::string name_of(const Snapshot& content, const Kind& kind, std::string_view id);

} // namespace creel
