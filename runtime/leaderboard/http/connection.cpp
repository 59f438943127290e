#include "runtime/leaderboard/http/connection.h"

#include <sys/socket.h>

namespace creel::leaderboard {

Connection::Connection(const Hooks& hooks, std::chrono::milliseconds patience, QObject* parent)
    : QTcpSocket(parent), hooks_(hooks), patience_(patience) {
    deadline_.setSingleShot(true);
    connect(&deadline_, &QTimer::timeout, this, &Connection::run_out_of_time);
    // This comes before QHttpServer's own slot, which is connected later.
    connect(this, &QIODevice::readyRead, this, &Connection::count_bytes);
    connect(this, &QIODevice::bytesWritten, this, &Connection::serve_next);
    start_waiting();
}

void Connection::count_bytes() {
    if (unparsed_bytes_ == 0 && bytesAvailable() > 0 && !is_serving_ && bytesToWrite() == 0) {
        start_waiting();
    }
    // The parser takes all that there is, unless it finishes a request, and then the count starts again.
    unparsed_bytes_ += bytesAvailable();
    if (unparsed_bytes_ + queued_bytes_ > most_request_bytes) {
        cut_off(
            {faults::too_large, {phrase("A request may have at most %1 KiB."), {most_request_bytes / 1024}}});
        return;
    }
    hooks_.reading(*this);
}

void Connection::take(Request request) {
    if (is_closing_) {
        return;
    }
    // A floor, so that tiny requests cannot queue up without end.
    const auto bytes = std::max<qint64>(unparsed_bytes_ - bytesAvailable(), 4096);
    unparsed_bytes_ = 0;
    queued_bytes_ += bytes;
    queue_.push_back({std::move(request), bytes});
    serve_next();
}

void Connection::serve_next() {
    // A client that does not read its answers gets no more of them.
    if (is_serving_ || is_closing_ || bytesToWrite() > 0) {
        return;
    }
    if (queue_.empty()) {
        if (bytesAvailable() > 0 && unparsed_bytes_ == 0) {
            // Qt 6.4 leaves a request that came in one piece with the last until more arrives.
            QMetaObject::invokeMethod(this, &QIODevice::readyRead, Qt::QueuedConnection);
        }
        return;
    }
    auto next = std::move(queue_.front());
    queue_.pop_front();
    queued_bytes_ -= next.bytes;
    is_serving_ = true;
    is_head_ = next.request.method == "HEAD";
    is_last_ = is_last_ || next.request.is_last;
    deadline_.stop();
    hooks_.serve(*this, std::move(next.request));
}

void Connection::answer(const Response& response) {
    is_serving_ = false;
    if (is_closing_ || state() != ConnectedState) {
        return;
    }
    const auto bytes = wire_form(response, !is_head_, is_last_);
    write(bytes.data(), std::ssize(bytes));
    start_waiting();
    if (is_last_) {
        close_politely();
    }
    flush();
}

void Connection::wind_down() {
    is_last_ = true;
    if (!is_serving_ && !is_closing_ && queue_.empty() && unparsed_bytes_ == 0) {
        close_politely();
    }
}

void Connection::drop() {
    is_closing_ = true;
    abort();
}

void Connection::disconnectFromHost() {
    // QTcpSocket calls it too, with an error, when the client has left.
    if (is_closing_ || error() != UnknownSocketError || state() != ConnectedState) {
        is_closing_ = true;
        QTcpSocket::disconnectFromHost();
    } else {
        cut_off({faults::bad_request, phrase("The request is not HTTP that this server reads.")});
    }
}

void Connection::start_waiting() {
    waiting_since_ = std::chrono::steady_clock::now();
    deadline_.start(patience_);
}

void Connection::run_out_of_time() {
    if (is_closing_ || unparsed_bytes_ == 0) {
        drop();
    } else {
        cut_off({faults::too_slow, phrase("The request took too long to arrive.")});
    }
}

void Connection::close_politely() {
    is_closing_ = true;
    QTcpSocket::disconnectFromHost();
}

void Connection::cut_off(const Refusal& refusal) {
    is_closing_ = true;
    queue_.clear();
    const auto response = json_response(refusal);
    hooks_.cut_off(*this, response);

    // To close with bytes unread would reset the connection, and the client might never see the reason.
    disconnect(this, &QIODevice::readyRead, nullptr, nullptr);
    const auto discard = [this] {
        if (isTransactionStarted()) {
            commitTransaction();
        }
        skip(bytesAvailable());
    };
    connect(this, &QIODevice::readyRead, this, discard);
    discard();
    deadline_.start(std::chrono::seconds(1));
    // Otherwise it would pass for the answer to an earlier request.
    if (!is_serving_) {
        const auto bytes = wire_form(response, true, true);
        write(bytes.data(), std::ssize(bytes));
        flush();
    }
    if (state() == ConnectedState && bytesToWrite() == 0) {
        ::shutdown(static_cast<int>(socketDescriptor()), SHUT_WR);
    }
}

} // namespace creel::leaderboard
