#pragma once

#include "runtime/leaderboard/http/http.h"

#include <QTcpSocket>
#include <QTimer>

#include <chrono>
#include <deque>

namespace creel::leaderboard {

inline constexpr qint64 most_request_bytes = qint64{512} * 1024;

/// A client's socket. QHttpServer parses what it reads, but would buffer any amount and wait for ever, and in
/// Qt 6.4 its responder dangles once the client has left. So this counts bytes, keeps deadlines, and writes
/// the answers, in the order of their requests.
class Connection : public QTcpSocket {
public:
    struct Hooks {
        /// QHttpServer is about to read from this connection.
        std::function<void(Connection&)> reading;
        /// It must call `answer` in time, if the connection is still there.
        std::function<void(Connection&, Request)> serve;
        std::function<void(Connection&, const Response&)> cut_off;
    };

    /// The hooks must outlive it.
    Connection(const Hooks& hooks, std::chrono::milliseconds patience, QObject* parent);

    /// A whole request that was read from it.
    void take(Request request);
    void answer(const Response& response);
    /// Closes once it has answered the request that has begun, if one has.
    void wind_down();
    void drop();

    bool is_serving() const { return is_serving_; }
    std::chrono::steady_clock::time_point waiting_since() const { return waiting_since_; }

    /// QHttpServer calls this for a request that it cannot parse.
    void disconnectFromHost() override;

private:
    struct Queued {
        Request request;
        qint64 bytes = 0;
    };

    void count_bytes();
    void serve_next();
    void start_waiting();
    void run_out_of_time();
    void close_politely();
    void cut_off(const Refusal& refusal);

    const Hooks& hooks_;
    std::chrono::milliseconds patience_;
    QTimer deadline_;
    std::chrono::steady_clock::time_point waiting_since_;
    std::deque<Queued> queue_;
    qint64 queued_bytes_ = 0;
    /// Of the request that is arriving.
    qint64 unparsed_bytes_ = 0;
    bool is_serving_ = false;
    bool is_head_ = false;
    bool is_last_ = false;
    bool is_closing_ = false;
};

} // namespace creel::leaderboard
