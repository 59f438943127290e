#pragma once

#include <QtGlobal>

namespace creel {

/// Qt aborts when it has no platform plugin or no display. While this lives, the program instead says which
/// it lacks and how to get it, and exits with status 2.
class PlatformGuard {
public:
    PlatformGuard();
    ~PlatformGuard();
    Q_DISABLE_COPY_MOVE(PlatformGuard)
};

/// Makes the application object under that guard.
template <class Application>
Application open_display(int& argc, char** argv) {
    const PlatformGuard guard;
    return Application(argc, argv);
}

} // namespace creel
