#pragma once

#include "runtime/leaderboard/http/client_address.h"
#include "runtime/leaderboard/http/request.h"

#include <tl/expected.hpp>

#include <memory>

namespace creel::leaderboard {

struct HttpOptions {
    /// For a request to arrive, for its answer to be read, and for the next to begin.
    int timeout_s = 0;
    int most_connections = 0;
    TrustedProxies proxies;
    bool logs = true;
};

/// Speaks HTTP/1.0 and 1.1 on one thread, hands each request on, and logs a line for it.
class HttpServer {
public:
    /// It must not block. Any thread that replies must be joined before the server is destroyed.
    using Handler = std::function<void(Request, Reply)>;

    HttpServer(HttpOptions options, Handler handler);
    ~HttpServer();
    Q_DISABLE_COPY_MOVE(HttpServer)

    /// The port that it got, or the system's reason. `::` is every address, of IPv4 too.
    tl::expected<quint16, std::string> listen(const QHostAddress& address, quint16 port);
    /// Serves until the descriptor can be read. Then it takes no more connections, answers the requests that
    /// have begun, and returns.
    void run(int stop_descriptor);
    /// Serves until another thread calls `abort`, which drops every connection at once.
    void run();
    void abort();

private:
    struct State;
    class Connection;

    std::unique_ptr<State> state_;
};

} // namespace creel::leaderboard
