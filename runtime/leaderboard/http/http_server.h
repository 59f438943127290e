#pragma once

#include "runtime/leaderboard/http/client_address.h"
#include "runtime/leaderboard/http/connection.h"

#include <set>

class QHttpServer;
class QHttpServerRequest;
class QTcpServer;

namespace creel::leaderboard {

struct HttpOptions {
    /// For a request to arrive, for its answer to be read, and for the next to begin.
    int timeout_s = 10;
    int most_connections = 900;
    TrustedProxies proxies;
};

/// Accepts connections on the thread of the event loop, hands their requests on, and logs a line for each.
class HttpServer : public QObject {
public:
    /// It must not block.
    using Handler = std::function<void(Request, Reply)>;

    HttpServer(HttpOptions options, Handler handler);
    ~HttpServer() override;
    Q_DISABLE_COPY_MOVE(HttpServer)

    /// The port that it got, or the system's reason.
    tl::expected<quint16, QString> listen(const QHostAddress& address, quint16 port);
    /// Takes no more connections, answers the requests that have begun, and then calls `stopped`.
    void stop(std::function<void()> stopped);

private:
    void accept(Connection& connection);
    void take(const QHttpServerRequest& parsed);
    void serve(Connection& connection, Request request);
    void stop_if_idle();

    HttpOptions options_;
    Handler handler_;
    Connection::Hooks hooks_;
    std::set<Connection*> connections_;
    Connection* reading_ = nullptr;
    /// Requests that wait for their answers, whether or not their clients still do.
    int pending_ = 0;
    std::function<void()> stopped_;
    /// It owns the listener and the connections.
    std::unique_ptr<QHttpServer> parser_;
    QTcpServer* listener_ = nullptr;
};

/// Writes the time and the text to standard error, as one line of printable ASCII.
void log_line(std::string_view text);

} // namespace creel::leaderboard
