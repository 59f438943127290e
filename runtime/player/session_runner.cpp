#include "runtime/player/session_runner.h"

namespace creel {

SessionRunner::SessionRunner(Game::Host host)
    : session_(host, platform_), clock_([this](double seconds) {
          session_.advance(seconds);
          clock_.set_running(session_.needs_frames());
      }),
      updates_(session_.updated.connect([this] {
          clock_.set_running(session_.needs_frames());
          if (session_.ranked() != nullptr && !leaderboard_poll_.isActive()) {
              leaderboard_poll_.start(std::chrono::milliseconds(250));
          }
      })) {
    leaderboard_poll_.callOnTimeout([this] { session_.advance(0); });
}

} // namespace creel
