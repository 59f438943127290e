#pragma once

#include "content/model/finding.h"

namespace creel {

/// Runs every structural check on every record: what can be told without the rules of the game.
void check_structure(const Snapshot& content, Report& report);

/// The errors that keep a record from being played: its own, and those of all that it uses. Drafts count too.
Findings errors_in_use(const Snapshot& content, const RecordPtr& record);

} // namespace creel
