#include "runtime/leaderboard/client/http_link.h"

#include "content/model/json/json_writer.h"
#include "runtime/leaderboard/guest_name.h"

#include <QHostAddress>
#include <QNetworkCookie>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTimer>

namespace creel::ranked {
namespace {

constexpr auto cookie_name = "creel_guest";
constexpr qsizetype most_answer_bytes = qsizetype{4} << 20;

Message network_words(const QNetworkReply& reply) {
    switch (reply.error()) {
    case QNetworkReply::OperationCanceledError:
    case QNetworkReply::TimeoutError:
        return phrase("The server took too long to answer.");
    case QNetworkReply::ConnectionRefusedError:
    case QNetworkReply::RemoteHostClosedError:
        return phrase("The server cannot be reached.");
    default:
        return {phrase("The server cannot be reached: %1."),
                {reply.errorString().simplified().left(200).toStdString()}};
    }
}

} // namespace

HttpLink::HttpLink(QUrl root, std::optional<GuestFile> file, std::chrono::milliseconds timeout)
    : root_(std::move(root)), file_(std::move(file)), timeout_(timeout) {
    take_cookie(file_ ? file_->cookie : "");
    // A redirect would take the cookie along.
    network_.setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
    if (root_.host() == "localhost" || QHostAddress(root_.host()).isLoopback()) {
        network_.setProxy(QNetworkProxy::NoProxy);
    }
}

void HttpLink::keep_guest() {
    if (file_) {
        file_->store();
    }
}

tl::expected<std::string, Message> HttpLink::checked_name(const std::string& typed) const {
    return guest_name(typed);
}

void HttpLink::take_cookie(const std::string& cookie) {
    static const QRegularExpression shape(QRegularExpression::anchoredPattern("[A-Za-z0-9._~-]{1,256}"));
    if (!shape.match(QString::fromStdString(cookie)).hasMatch()) {
        return;
    }
    cookie_ = cookie;
    guest().is_known = true;
    if (file_ && std::exchange(file_->cookie, cookie) != cookie) {
        file_->store();
    }
}

void HttpLink::send(const std::string& route, const Value& body, Then then) {
    QNetworkRequest request(root_.resolved(QUrl(QString::fromStdString(route))));
    request.setAttribute(QNetworkRequest::CookieLoadControlAttribute, QNetworkRequest::Manual);
    request.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    // So that the bound on an answer is a bound on memory.
    request.setRawHeader("Accept-Encoding", "identity");
    if (!cookie_.empty()) {
        request.setRawHeader("Cookie", cookie_name + ('=' + QByteArray::fromStdString(cookie_)));
    }
    if (!body.is_null()) {
        request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    }
    auto* reply = body.is_null() ? network_.get(request)
                                 : network_.post(request, QByteArray::fromStdString(write_json(body)));
    reply->setReadBufferSize(most_answer_bytes);
    // For the whole exchange: Qt's own timeout starts again with each byte.
    QTimer::singleShot(timeout_, reply, &QNetworkReply::abort);
    const auto bytes = std::make_shared<QByteArray>();
    QObject::connect(reply, &QNetworkReply::readyRead, &listener_, [reply, bytes] {
        if (reply->isOpen() && bytes->append(reply->readAll()).size() > most_answer_bytes) {
            reply->abort();
        }
    });
    QObject::connect(
        reply, &QNetworkReply::finished, &listener_,
        [this, reply, bytes, then = std::move(then)] {
            reply->deleteLater();
            then(reply_of(*reply, *bytes));
        },
        Qt::QueuedConnection);
}

tl::expected<Reply, Message> HttpLink::reply_of(const QNetworkReply& reply, const QByteArray& bytes) {
    if (bytes.size() > most_answer_bytes) {
        return tl::unexpected(Message(phrase("The server's answer is too large.")));
    }
    const auto status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status == 0 || (status == 200 && reply.error() != QNetworkReply::NoError)) {
        return tl::unexpected(network_words(reply));
    }
    for (const auto& cookie : QNetworkCookie::parseCookies(reply.rawHeader("Set-Cookie"))) {
        if (status == 200 && cookie.name() == cookie_name) {
            take_cookie(cookie.value().toStdString());
        }
    }
    return Reply{status, bytes.toStdString(), reply.rawHeader("Retry-After").toInt()};
}

} // namespace creel::ranked
