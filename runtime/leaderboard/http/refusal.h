#pragma once

#include "content/model/findings/message.h"
#include "content/model/json/value.h"
#include "runtime/leaderboard/http/request.h"

namespace creel::leaderboard {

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

} // namespace creel::leaderboard
