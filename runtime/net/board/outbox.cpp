#include "runtime/net/board/outbox.h"

#include <QPointer>

namespace creel::board {

Outbox::Outbox(Client& client, GuestFile& guest, Client::Then<Receipt> tried)
    : client_(client), guest_(guest), tried_(std::move(tried)) {
    retry_.setSingleShot(true);
    retry_.callOnTimeout([this] { try_now(); });
    // Even one that has expired: the server may have taken it, and then gives its answer again.
    retry_.start(0);
}

void Outbox::send(WaitingRun run) {
    guest_.waiting = std::move(run);
    guest_.store();
    failures_ = 0;
    try_now();
}

void Outbox::try_now() {
    if (!guest_.waiting || std::exchange(is_sending_, true)) {
        return;
    }
    retry_.stop();
    client_.submit(guest_.waiting->submission,
                   [this, alive = QPointer(&retry_)](const Answer<Receipt>& answer) {
                       if (alive) {
                           conclude(answer);
                       }
                   });
}

void Outbox::conclude(Answer<Receipt> answer) {
    constexpr int longest_pause_s = 8;
    is_sending_ = false;
    const bool may_pass = !answer && answer.error().may_pass;
    if (may_pass && guest_.waiting && QDateTime::currentDateTimeUtc() < guest_.waiting->expires) {
        const auto asked_s = answer.error().retry_after_s;
        retry_.start(std::chrono::seconds(asked_s > 0 ? asked_s : std::min(++failures_, longest_pause_s)));
    } else {
        if (may_pass) {
            answer.error().message = {phrase("Its time ran out before it could be sent. %1"),
                                      {answer.error().message}};
        }
        guest_.waiting.reset();
        guest_.store();
    }
    tried_(answer);
}

} // namespace creel::board
