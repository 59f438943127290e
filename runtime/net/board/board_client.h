#pragma once

#include "runtime/net/board/board_answers.h"

#include <QNetworkAccessManager>
#include <QUrl>

#include <chrono>
#include <functional>

namespace creel::board {

/// Asks one leaderboard. Each call returns at once, and its callback comes once, from the event loop, within
/// the timeout. None comes after the client is destroyed.
class Client {
public:
    template <class Success>
    using Then = std::function<void(const Answer<Success>&)>;

    /// `root` is a `BoardAddress`'s.
    explicit Client(QUrl root, std::chrono::milliseconds timeout = std::chrono::seconds(5));

    const QUrl& root() const { return root_; }

    void spots(Then<Spots> then);
    /// It replaces the guest's open run, and may change the cookie.
    void start(const std::string& spot, const std::string& pack_hash, const std::string& name,
               Then<Ticket> then);
    void submit(const Value& submission, Then<Receipt> then);
    void leaders(const std::string& spot, int page, int per_page, Then<Page> then);
    void me(Then<Profile> then);
    void past_run(std::int64_t id, Then<PastRun> then);

    /// All that makes a guest. Empty for a stranger.
    const std::string& cookie() const { return cookie_; }
    /// One that could not be a cookie is ignored.
    void set_cookie(const std::string& cookie);

private:
    /// A null body makes it a GET.
    void ask(const QString& route, const Value& body, Then<Value> then);
    Answer<Value> answer_of(const QNetworkReply& reply, const QByteArray& bytes);

    QUrl root_;
    std::chrono::milliseconds timeout_;
    std::string cookie_;
    QNetworkAccessManager network_;
    /// Last, so that the callbacks are cut off before the replies go.
    QObject listener_;
};

/// The body that submits a finished dive.
Value submission_of(const std::string& token, const Playthrough& dive);

} // namespace creel::board
