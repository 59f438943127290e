#include "runtime/leaderboard/http/http.h"

#include "content/model/json_writer.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>

namespace creel::leaderboard {
namespace {

std::string_view reason_phrase(int status) {
    using Reason = std::pair<int, std::string_view>;
    static constexpr std::array<Reason, 13> reasons{{{200, "OK"},
                                                     {400, "Bad Request"},
                                                     {403, "Forbidden"},
                                                     {404, "Not Found"},
                                                     {405, "Method Not Allowed"},
                                                     {408, "Request Timeout"},
                                                     {409, "Conflict"},
                                                     {410, "Gone"},
                                                     {413, "Content Too Large"},
                                                     {422, "Unprocessable Content"},
                                                     {429, "Too Many Requests"},
                                                     {500, "Internal Server Error"},
                                                     {503, "Service Unavailable"}}};
    const auto* reason = std::ranges::find(reasons, status, &Reason::first);
    return reason == reasons.end() ? "" : reason->second;
}

} // namespace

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

std::string wire_form(const Response& response, bool with_body, bool closes) {
    auto bytes =
        fmt::format("HTTP/1.1 {} {}\r\nContent-Type: {}\r\nContent-Length: {}\r\nCache-Control: no-store\r\n"
                    "X-Content-Type-Options: nosniff\r\nConnection: {}\r\n",
                    response.status, reason_phrase(response.status), response.type, response.body.size(),
                    closes ? "close" : "keep-alive");
    for (const auto& [name, value] : response.headers) {
        bytes.append(name).append(": ").append(value).append("\r\n");
    }
    bytes += "\r\n";
    if (with_body) {
        bytes += response.body;
    }
    return bytes;
}

std::optional<std::int64_t> natural_number(std::string_view text) {
    std::int64_t number = 0;
    const auto* const end = std::to_address(text.end());
    const auto read = std::from_chars(std::to_address(text.begin()), end, number);
    return read.ec == std::errc() && read.ptr == end && !text.starts_with('-') ? std::optional(number)
                                                                               : std::nullopt;
}

std::int64_t now_ms() {
    return std::chrono::duration_cast<std::chrono::milliseconds>(
               std::chrono::system_clock::now().time_since_epoch())
        .count();
}

std::string time_text(std::int64_t ms) {
    const std::chrono::sys_time<std::chrono::milliseconds> time{std::chrono::milliseconds(ms)};
    const auto midnight = std::chrono::floor<std::chrono::days>(time);
    const std::chrono::year_month_day date(midnight);
    const std::chrono::hh_mm_ss clock(time - midnight);
    return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}.{:03}Z", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                       clock.hours().count(), clock.minutes().count(), clock.seconds().count(),
                       clock.subseconds().count());
}

} // namespace creel::leaderboard
