#include "runtime/leaderboard/http/log.h"

#include "runtime/leaderboard/http/clock.h"

#include <cstdio>

namespace creel::leaderboard {

void log_line(std::string_view text) {
    auto line = time_text(now_ms()) + ' ';
    for (const char byte : text) {
        line += byte >= ' ' && byte <= '~' ? byte : '?';
    }
    line += '\n';
    // A log that cannot be written is no reason to stop serving.
    static_cast<void>(std::fwrite(line.data(), 1, line.size(), stderr));
}

} // namespace creel::leaderboard
