#pragma once

#include "runtime/net/board/board_client.h"
#include "runtime/net/board/guest_file.h"

#include <QTimer>

namespace creel::board {

/// Sends a finished run, again and again, until the server takes or refuses it, or its token has expired.
/// The run waits in the guest's file, so the next launch goes on with it.
class Outbox {
public:
    /// `tried` hears of each attempt. The run still waits after it if `is_waiting` says so.
    Outbox(Client& client, GuestFile& guest, Client::Then<Receipt> tried);

    /// While it does, a start would replace its token.
    bool is_waiting() const { return guest_.waiting.has_value(); }
    void send(WaitingRun run);
    void try_now();

private:
    void conclude(Answer<Receipt> answer);

    Client& client_;
    GuestFile& guest_;
    Client::Then<Receipt> tried_;
    QTimer retry_;
    bool is_sending_ = false;
    int failures_ = 0;
};

} // namespace creel::board
