#pragma once

#include "content/model/message.h"
#include "content/model/value.h"

#include <QHostAddress>
#include <QUrlQuery>

namespace creel::leaderboard {

/// What the routes need of a request. It is a plain value, so any thread can take it.
struct Request {
    std::string method;
    /// Still percent-encoded.
    std::string path;
    QUrlQuery query;
    std::string body;
    /// The guest's cookie. Empty if there is none.
    std::string cookie;
    /// Behind a trusted proxy, these are what the proxy saw.
    QHostAddress client;
    bool is_https = false;
    /// A browser says that a page of another site made the request.
    bool is_cross_site = false;
    /// The connection closes after its answer.
    bool is_last = false;
};

struct Response {
    int status = 200;
    std::string_view type = "application/json";
    std::string body;
    std::vector<std::pair<std::string_view, std::string>> headers;
    /// For the log alone.
    std::string note;
};

/// Called once, from any thread.
using Reply = std::function<void(Response)>;

/// A way for a request to fail. The codes are a contract.
struct Fault {
    int status = 0;
    std::string_view code;
};

namespace faults {
inline constexpr Fault bad_request{400, "bad-request"};
inline constexpr Fault bad_name{400, "bad-name"};
inline constexpr Fault bad_token{403, "bad-token"};
inline constexpr Fault other_guest{403, "other-guest"};
inline constexpr Fault cross_site{403, "cross-site"};
inline constexpr Fault no_route{404, "no-route"};
inline constexpr Fault no_spot{404, "no-spot"};
inline constexpr Fault no_run{404, "no-run"};
inline constexpr Fault bad_method{405, "bad-method"};
inline constexpr Fault too_slow{408, "too-slow"};
inline constexpr Fault other_pack{409, "other-pack"};
inline constexpr Fault token_spent{409, "token-spent"};
inline constexpr Fault token_replaced{409, "token-replaced"};
inline constexpr Fault token_expired{410, "token-expired"};
inline constexpr Fault too_large{413, "too-large"};
inline constexpr Fault bad_inputs{422, "bad-inputs"};
inline constexpr Fault unfinished{422, "unfinished"};
inline constexpr Fault wrong_score{422, "wrong-score"};
inline constexpr Fault too_soon{422, "too-soon"};
inline constexpr Fault rate_limited{429, "rate-limited"};
inline constexpr Fault internal{500, "internal"};
inline constexpr Fault unavailable{503, "unavailable"};
} // namespace faults

struct Refusal {
    Fault fault;
    Message message;
    /// When the same request may succeed, if that is known.
    std::int64_t retry_after_s = 0;
};

template <class Success>
using OrRefusal = tl::expected<Success, Refusal>;

tl::unexpected<Refusal> refuse(Fault fault, Message message, std::int64_t retry_after_s = 0);

Response json_response(const Value& body);
Response json_response(const Refusal& refusal);

/// The bytes of an HTTP/1.1 answer.
std::string wire_form(const Response& response, bool with_body, bool closes);

/// Digits and nothing else, up to what the database holds.
std::optional<std::int64_t> natural_number(std::string_view text);

/// Since 1970.
std::int64_t now_ms();
/// `2026-03-01T12:00:00.000Z`.
std::string time_text(std::int64_t ms);

} // namespace creel::leaderboard
