#pragma once

#include "content/model/snapshot.h"

namespace creel {

/// The lowest rules version that plays this content as it is written.
int rules_needed(const Snapshot& content);

/// Without the fields that came after this rules version. In a pack of that version they were unknown, and
/// had no effect. A newer field that is no rule is left out only if its value does not fit.
Snapshot under_rules(const Snapshot& content, int rules_version);

} // namespace creel
