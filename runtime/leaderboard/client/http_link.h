#pragma once

#include "runtime/leaderboard/client/guest_file.h"

#include <QNetworkAccessManager>

#include <chrono>

namespace creel::ranked {

/// The way to a leaderboard over Qt's network. Each reply comes from the event loop, within the timeout.
class HttpLink : public Link {
public:
    /// `root` is a `LeaderboardAddress`'s. Without a file, the guest is forgotten with the link.
    explicit HttpLink(QUrl root, std::optional<GuestFile> file = std::nullopt,
                      std::chrono::milliseconds timeout = std::chrono::seconds(5));

    const QUrl& root() const { return root_; }

    void send(const std::string& route, const Value& body, Then then) override;
    Guest& guest() override { return file_ ? file_->guest : stranger_; }
    void keep_guest() override;
    tl::expected<std::string, Message> checked_name(const std::string& typed) const override;

private:
    tl::expected<Reply, Message> reply_of(const QNetworkReply& reply, const QByteArray& bytes);
    /// One that could not be a cookie is ignored.
    void take_cookie(const std::string& cookie);

    QUrl root_;
    std::optional<GuestFile> file_;
    Guest stranger_;
    std::chrono::milliseconds timeout_;
    std::string cookie_;
    QNetworkAccessManager network_;
    /// Last, so that the callbacks are cut off before the replies go.
    QObject listener_;
};

} // namespace creel::ranked
