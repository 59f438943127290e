#pragma once

#include "content/model/kinds/target.h"
#include "content/model/snapshot.h"

namespace creel {

/// Why the trial cannot be played at the spot, if it cannot.
std::optional<Message> trial_refusal(const Snapshot& content, const RecordPtr& spot, const Trial& trial);

} // namespace creel
