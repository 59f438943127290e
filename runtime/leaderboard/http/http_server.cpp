#include "runtime/leaderboard/http/http_server.h"

#include "runtime/leaderboard/runs/secrets.h"

#include <QHttpServer>
#include <QMetaEnum>
#include <QPointer>
#include <QTcpServer>

#include <fmt/format.h>
#include <sys/socket.h>

#include <algorithm>
#include <cstdio>

namespace creel::leaderboard {
namespace {

class Listener : public QTcpServer {
public:
    Listener(const Connection::Hooks& hooks, std::chrono::milliseconds patience,
             std::function<void(Connection&)> accepted)
        : hooks_(hooks), patience_(patience), accepted_(std::move(accepted)) {
        setListenBacklogSize(SOMAXCONN);
        // Running out of descriptors pauses it.
        connect(this, &QTcpServer::acceptError, this, [this] {
            log_line("Cannot accept a connection: " + errorString().toStdString());
            QTimer::singleShot(std::chrono::seconds(1), this, [this] {
                if (isListening()) {
                    resumeAccepting();
                }
            });
        });
    }

private:
    void incomingConnection(qintptr descriptor) override {
        auto* connection = new Connection(hooks_, patience_, this);
        if (!connection->setSocketDescriptor(descriptor)) {
            delete connection;
            return;
        }
        connection->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        accepted_(*connection);
        addPendingConnection(connection);
    }

    const Connection::Hooks& hooks_;
    std::chrono::milliseconds patience_;
    std::function<void(Connection&)> accepted_;
};

std::string method_name(QHttpServerRequest::Method method) {
    return QByteArray(QMetaEnum::fromType<QHttpServerRequest::Method>().valueToKey(static_cast<int>(method)))
        .toUpper()
        .toStdString();
}

// Where Qt and a proxy could disagree on where a request ends, its body might be taken for another client's
// request.

bool has_a_clear_length(const QHttpServerRequest& parsed) {
    const auto length = parsed.value("content-length");
    const auto encoding = parsed.value("transfer-encoding").toLower();
    return encoding.isEmpty()
               ? length.isEmpty() || natural_number(length.toStdString()) == parsed.body().size()
               : encoding == "chunked" && length.isEmpty();
}

/// Qt drops all the headers if it dislikes one, and leaves the trailers of a chunked body unread.
bool may_be_followed(const QHttpServerRequest& parsed) {
    return !parsed.value("host").isEmpty() && parsed.value("transfer-encoding").isEmpty() &&
           !parsed.value("connection").toLower().contains("close");
}

} // namespace

HttpServer::HttpServer(HttpOptions options, Handler handler)
    : options_(std::move(options)), handler_(std::move(handler)), parser_(std::make_unique<QHttpServer>()) {
    hooks_ = {
        .reading = [this](Connection& connection) { reading_ = &connection; },
        .serve = [this](Connection& connection, Request request) { serve(connection, std::move(request)); },
        .cut_off =
            [](Connection& connection, const Response& response) {
                log_line(fmt::format("{} - - {} - {}", connection.peerAddress().toString().toStdString(),
                                     response.status, response.note));
            }};
    // With no routes of its own, it brings every request here.
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    parser_->setMissingHandler(
        this, [this](const QHttpServerRequest& parsed, QHttpServerResponder&) { take(parsed); });
#else
    parser_->setMissingHandler(
        [this](const QHttpServerRequest& parsed, QHttpServerResponder&&) { take(parsed); });
#endif
}

HttpServer::~HttpServer() = default;

tl::expected<quint16, QString> HttpServer::listen(const QHostAddress& address, quint16 port) {
    auto listener = std::make_unique<Listener>(hooks_, std::chrono::seconds(options_.timeout_s),
                                               [this](Connection& connection) { accept(connection); });
    if (!listener->listen(address, port)) {
        return tl::unexpected(listener->errorString());
    }
    listener_ = listener.release();
    parser_->bind(listener_);
    return listener_->serverPort();
}

void HttpServer::accept(Connection& connection) {
    // Those who only hold a connection open must not keep others out.
    if (std::ssize(connections_) >= options_.most_connections) {
        auto* idlest = std::ranges::min(connections_, {}, [](const Connection* other) {
            return std::pair(other->is_serving(), other->waiting_since());
        });
        idlest->drop();
    }
    connections_.insert(&connection);
    connect(&connection, &QAbstractSocket::disconnected, this, [this, gone = &connection] {
        connections_.erase(gone);
        reading_ = reading_ == gone ? nullptr : reading_;
        stop_if_idle();
    });
}

void HttpServer::take(const QHttpServerRequest& parsed) {
    if (reading_ == nullptr) {
        return;
    }
    if (!has_a_clear_length(parsed)) {
        reading_->disconnectFromHost();
        return;
    }
    const auto peer = reading_->peerAddress();
    const bool is_proxied = options_.proxies.has(peer);
    reading_->take({.method = method_name(parsed.method()),
                    .path = parsed.url().path(QUrl::FullyEncoded).toStdString(),
                    .query = parsed.query(),
                    .body = parsed.body().toStdString(),
                    .cookie = guest_cookie_in(parsed.value("cookie").toStdString()),
                    .client = options_.proxies.client_of(peer, is_proxied ? parsed.value("x-forwarded-for")
                                                                          : QByteArray()),
                    .is_https = is_proxied && parsed.value("x-forwarded-proto").toLower().startsWith("https"),
                    .is_cross_site = parsed.value("sec-fetch-site") == "cross-site",
                    .is_last = !may_be_followed(parsed)});
}

void HttpServer::serve(Connection& connection, Request request) {
    // Neither a token nor a cookie fits in what is kept of the path.
    constexpr std::size_t logged_path = 40;
    auto finish = [this, client = QPointer(&connection), began = std::chrono::steady_clock::now(),
                   asked = fmt::format("{} {} {}", request.client.toString().toStdString(), request.method,
                                       request.path.empty() ? "-" : request.path.substr(0, logged_path))](
                      const Response& response) {
        const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - began;
        log_line(fmt::format("{} {} {:.1f}ms{}{}", asked, response.status, taken.count(),
                             response.note.empty() ? "" : " ", response.note));
        if (client) {
            client->answer(response);
        }
        --pending_;
        stop_if_idle();
    };
    Reply reply = [this, finish = std::move(finish)](Response response) mutable {
        QMetaObject::invokeMethod(
            this, [finish = std::move(finish), response = std::move(response)] { finish(response); },
            Qt::QueuedConnection);
    };
    if (++pending_ > options_.most_connections) {
        reply(json_response(
            Refusal{faults::unavailable, phrase("The server is too busy. Try again soon."), 1}));
    } else {
        handler_(std::move(request), std::move(reply));
    }
}

void HttpServer::stop(std::function<void()> stopped) {
    listener_->close();
    // A copy, since one that closes leaves the set.
    for (auto* connection : std::set(connections_)) {
        connection->wind_down();
    }
    stopped_ = std::move(stopped);
    stop_if_idle();
}

void HttpServer::stop_if_idle() {
    if (stopped_ && connections_.empty() && pending_ == 0) {
        std::exchange(stopped_, {})();
    }
}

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
