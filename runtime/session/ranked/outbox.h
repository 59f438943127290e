#pragma once

#include "runtime/session/platform.h"
#include "runtime/session/ranked/client.h"

namespace creel::ranked {

/// Sends a finished run, again and again, until the server takes or refuses it, or its token has expired.
/// The run waits with the guest, so the next launch goes on with it.
class Outbox {
public:
    /// `tried` hears of each attempt. The run still waits after it if `is_waiting` says so.
    /// No reply may come once the outbox is gone.
    Outbox(Link& link, const Platform& platform, Client::Then<Receipt> tried)
        : link_(link), platform_(platform), tried_(std::move(tried)) {}

    /// While it does, a start would replace its token.
    bool is_waiting() const { return link_.guest().waiting.has_value(); }
    void send(WaitingRun run);
    void try_now();
    /// Tries again, if that is due.
    void poll();

private:
    void conclude(Answer<Receipt> answer);

    Link& link_;
    const Platform& platform_;
    Client::Then<Receipt> tried_;
    /// At once, even for a run that has expired: the server may have taken it, and then gives its answer
    /// again.
    std::int64_t due_ms_ = 0;
    bool is_sending_ = false;
    int failures_ = 0;
};

} // namespace creel::ranked
