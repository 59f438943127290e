#pragma once

#include "content/model/findings/failure.h"
#include "runtime/leaderboard/database/database_address.h"

namespace creel::leaderboard {

/// Makes the tables, or brings them up to this version's, all at once or not at all. Any number of servers
/// may do so together. A database of a later version is refused, and left as it is.
Result<> migrate(const DatabaseAddress& address);

/// For a database that cannot be used when the server starts.
tl::unexpected<Failure> database_failure(const DatabaseAddress& address, std::string_view reason);

} // namespace creel::leaderboard
