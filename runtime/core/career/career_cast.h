#pragma once

#include "runtime/core/career/ledger.h"

namespace creel {

/// Plays a recorded cast, and books all that came of it: the catch, the journal, quests, mastery,
/// a boss or a defeat. It books nothing if the recording has an input that the cast refuses.
tl::expected<void, Message> book_cast(CareerLedger& ledger, const CareerInput& input);

} // namespace creel
