#pragma once

#include "content/model/findings/failure.h"
#include "content/model/snapshot.h"

#include <QHostAddress>

namespace creel {

/// Serves the web player and the latest content, on a thread of its own, for as long as it lives.
class GameServer {
public:
    /// Everything lies under `/secret/`. Port 0 picks a free one.
    static Result<std::unique_ptr<GameServer>> start(const QHostAddress& address, quint16 port,
                                                     const QString& secret, const Snapshot& content);

    struct Parts;
    /// Use `start`.
    explicit GameServer(std::unique_ptr<Parts> parts);
    ~GameServer();
    Q_DISABLE_COPY_MOVE(GameServer)

    quint16 port() const;
    /// It is packed only when a browser asks for it.
    void publish(const Snapshot& content);

private:
    std::unique_ptr<Parts> parts_;
};

} // namespace creel
