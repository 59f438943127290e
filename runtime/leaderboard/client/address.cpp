#include "runtime/leaderboard/client/address.h"

#include <QRegularExpression>

namespace creel {

tl::expected<LeaderboardAddress, Message> leaderboard_address(const QString& typed) {
    const auto text = typed.trimmed();
    QUrl url(text.contains("://") ? text : "http://" + text, QUrl::StrictMode);
    const bool is_secure = url.scheme() == "https";
    if (!url.isValid() || url.host().isEmpty() || url.port() == 0 || (!is_secure && url.scheme() != "http")) {
        return tl::unexpected(
            Message(phrase("%1 is not a server's address. Give one such as http://127.0.0.1:8080."),
                    {in_quotes(text.toStdString())}));
    }
    static const QRegularExpression route("(?:/leaders|/api/runs/([0-9]{1,18})(?:/replay)?)?/*$");
    const auto path = url.path(QUrl::FullyEncoded);
    const auto found = route.match(path);
    url.setPath(path.left(found.capturedStart()) + '/', QUrl::StrictMode);
    if (url.port() == (is_secure ? 443 : 80)) {
        url.setPort(-1);
    }
    return LeaderboardAddress{
        url.adjusted(QUrl::RemoveQuery | QUrl::RemoveFragment),
        found.hasCaptured(1) ? std::optional<std::int64_t>(found.captured(1).toLongLong()) : std::nullopt};
}

} // namespace creel
