#include "runtime/leaderboard/http/refusal.h"

#include "content/model/json/json_writer.h"

namespace creel::leaderboard {

tl::unexpected<Refusal> refuse(Fault fault, Message message, std::int64_t retry_after_s) {
    return tl::unexpected(Refusal{fault, std::move(message), retry_after_s});
}

Response json_response(const Value& body) {
    return {.body = write_json(body)};
}

Response json_response(const Refusal& refusal) {
    Response response{
        .status = refusal.fault.status,
        .body = write_json(Value::Object{{"code", refusal.fault.code}, {"error", refusal.message.text()}}),
        .note = std::string(refusal.fault.code)};
    if (refusal.retry_after_s > 0) {
        response.headers.emplace_back("Retry-After", std::to_string(refusal.retry_after_s));
    }
    return response;
}

} // namespace creel::leaderboard
