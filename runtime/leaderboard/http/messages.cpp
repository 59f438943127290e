#include "runtime/leaderboard/http/messages.h"

#include "runtime/leaderboard/http/clock.h"

#include <QUrl>

#include <boost/asio/error.hpp>

namespace creel::leaderboard {

bool has_a_clear_length(const Parser& parser) {
    const auto& head = parser.get();
    const auto encodings = head.count(http::field::transfer_encoding);
    return encodings == 0 || (encodings == 1 && head.version() == 11 &&
                              boost::beast::iequals(head[http::field::transfer_encoding], "chunked"));
}

Request head_of(const Parser& parser, const QHostAddress& peer, const TrustedProxies& proxies) {
    const auto& head = parser.get();
    const QByteArray target(head.target().data(), std::ssize(head.target()));
    // Without a host before it, `//a/b` would name one.
    const auto url = QUrl::fromEncoded(target.startsWith('/') ? "//host" + target : target);
    Request request{.method =
                        head.method() == http::verb::unknown ? "UNKNOWN" : std::string(head.method_string()),
                    .path = url.path(QUrl::FullyEncoded).toStdString(),
                    .query = QUrlQuery(url)};
    for (const auto& field : head) {
        request.headers.emplace_back(std::string(field.name_string()), std::string(field.value()));
    }
    request.client = proxies.client_of(peer, QByteArray::fromStdString(request.header("X-Forwarded-For")));
    request.is_https =
        proxies.has(peer) &&
        QByteArray::fromStdString(request.header("X-Forwarded-Proto")).toLower().startsWith("https");
    return request;
}

http::response<SpanBody> message_of(const Response& response, bool with_body, bool closes) {
    const auto& body = response.file ? *response.file : response.body;
    http::response<SpanBody> message;
    message.result(static_cast<unsigned>(response.status));
    message.set(http::field::date, http_date(now_ms()));
    message.set(http::field::content_type, std::string(response.type));
    if (message.result() != http::status::not_modified) {
        message.content_length(body.size());
    }
    message.set(http::field::cache_control, "no-store");
    message.set("X-Content-Type-Options", "nosniff");
    message.set(http::field::connection, closes ? "close" : "keep-alive");
    for (const auto& [name, value] : response.headers) {
        message.set(name, value);
    }
    if (with_body) {
        message.body() = {body.data(), body.size()};
    }
    return message;
}

Refusal refusal_for(const boost::system::error_code& error) {
    if (error == http::error::header_limit || error == http::error::body_limit) {
        return {faults::too_large,
                {phrase("A request may have at most %1 KiB."), {most_request_bytes / 1024}}};
    }
    if (error == boost::asio::error::timed_out) {
        return {faults::too_slow, phrase("The request took too long to arrive.")};
    }
    return {faults::bad_request, phrase("The request is not HTTP that this server reads.")};
}

} // namespace creel::leaderboard
