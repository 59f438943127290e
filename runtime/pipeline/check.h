#pragma once

#include "content/model/finding.h"

namespace creel {

/// Every check, in order. A later one passes over records in which an earlier one found an error,
/// so a cause is reported without its effects.
/// `strays` are what opening the project found outside its records.
Findings check_content(const Snapshot& content, const Findings& strays = {});

} // namespace creel
