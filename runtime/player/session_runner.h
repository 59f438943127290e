#pragma once

#include "runtime/player/desktop_platform.h"
#include "runtime/player/frame_clock.h"
#include "runtime/session/session.h"

#include <QTimer>

namespace creel {

/// A session that runs by Qt's clock. It takes frames only while something moves.
class SessionRunner {
public:
    explicit SessionRunner(Game::Host host);

    Session& session() { return session_; }
    Game& game() { return session_.game(); }

private:
    DesktopPlatform platform_;
    Session session_;
    FrameClock clock_;
    QTimer leaderboard_poll_;
    Connection updates_;
};

} // namespace creel
