#pragma once

namespace creel {

/// Every program calls this first, so that a limit of the system ends in a message and not in a crash. A
/// write past a quota then fails, and a lack of memory that nothing catches exits with status 2.
void explain_system_limits();

} // namespace creel
