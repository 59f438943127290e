#include "runtime/session/ranked/outbox.h"

#include <algorithm>
#include <utility>

namespace creel::ranked {

void Outbox::send(WaitingRun run) {
    link_.guest().waiting = std::move(run);
    link_.keep_guest();
    failures_ = 0;
    try_now();
}

void Outbox::try_now() {
    if (const auto& waiting = link_.guest().waiting; waiting && !std::exchange(is_sending_, true)) {
        Client(link_).submit(waiting->submission,
                             [this](const Answer<Receipt>& answer) { conclude(answer); });
    }
}

void Outbox::poll() {
    if (platform_.now_ms() >= due_ms_) {
        try_now();
    }
}

void Outbox::conclude(Answer<Receipt> answer) {
    constexpr int longest_pause_s = 8;
    is_sending_ = false;
    auto& waiting = link_.guest().waiting;
    const bool may_pass = !answer && answer.error().may_pass;
    if (may_pass && waiting && platform_.now_ms() < waiting->expires_ms) {
        const auto asked_s = answer.error().retry_after_s;
        due_ms_ = platform_.now_ms() +
                  (std::int64_t{1000} * (asked_s > 0 ? asked_s : std::min(++failures_, longest_pause_s)));
    } else {
        if (may_pass) {
            answer.error().message = {phrase("Its time ran out before it could be sent. %1"),
                                      {answer.error().message}};
        }
        waiting.reset();
        link_.keep_guest();
    }
    tried_(answer);
}

} // namespace creel::ranked
