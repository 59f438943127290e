#pragma once

#include <sys/resource.h>

namespace creel {

/// From now on this thread, and those that it starts, yield to the window's when the cores are few.
/// It cannot be undone, so it is not for a shared pool.
inline void work_in_the_background() {
    // Linux takes this for one thread. QThread offers only its idle class, which a busy machine starves.
    constexpr int niceness = 6;
    setpriority(PRIO_PROCESS, 0, niceness);
}

} // namespace creel
