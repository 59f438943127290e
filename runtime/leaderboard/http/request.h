#pragma once

#include <QHostAddress>
#include <QUrlQuery>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace creel::leaderboard {

/// Of one request's head and body together, as they are sent.
inline constexpr std::size_t most_request_bytes = std::size_t{512} * 1024;

/// Names and values, in their order.
using Headers = std::vector<std::pair<std::string, std::string>>;

/// A whole request. It is a plain value, so any thread can take it.
struct Request {
    std::string method;
    /// Still percent-encoded.
    std::string path;
    QUrlQuery query;
    Headers headers;
    std::string body;
    /// Behind a trusted proxy, these are what the proxy saw.
    QHostAddress client;
    bool is_https = false;

    /// The values of every header of this name, in any case, with commas between. Empty if there is none.
    std::string header(std::string_view name) const;
};

struct Response {
    int status = 200;
    std::string_view type = "application/json";
    /// The server leaves it out of an answer to HEAD.
    std::string body;
    /// These replace the server's own, such as `Cache-Control: no-store`.
    Headers headers;
    /// For the log alone.
    std::string note;
    /// In place of the body, for bytes that many answers share. A slow client may take its time over them.
    std::shared_ptr<const std::string> file;
};

/// Called once, from any thread.
using Reply = std::function<void(Response)>;

/// Digits and nothing else, up to what the database holds.
std::optional<std::int64_t> natural_number(std::string_view text);

} // namespace creel::leaderboard
