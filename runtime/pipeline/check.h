#pragma once

#include "content/model/finding.h"

namespace creel {

/// Every check, in order. A later one passes over records in which an earlier one found an error,
/// so a cause is reported without its effects.
Findings check_content(const Snapshot& content);

} // namespace creel
