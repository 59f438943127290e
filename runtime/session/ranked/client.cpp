#include "runtime/session/ranked/client.h"

#include "content/model/json/json_reader.h"
#include "runtime/replay/ranked_dive.h"

#include <fmt/core.h>

#include <algorithm>

namespace creel::ranked {
namespace {

Answer<Value> json_of(const Link& link, const tl::expected<Reply, Message>& reply) {
    constexpr int longest_wait_s = 120;
    if (!reply) {
        return tl::unexpected(Fault{.message = reply.error()});
    }
    const auto json = read_json(reply->body);
    if (reply->status != 200) {
        return tl::unexpected(read_refusal(link, reply->status, json ? json->root : Value(),
                                           std::clamp(reply->retry_after_s, 0, longest_wait_s)));
    }
    if (!json) {
        return tl::unexpected(Fault{
            .message = {phrase("The server's answer is not a leaderboard's. %1"), {json.error().message}}});
    }
    return json->root;
}

template <class Success>
void ask(Link& link, const std::string& route, const Value& body,
         Answer<Success> (*read)(const Link&, const Value&), Client::Then<Success> then) {
    link.send(route, body, [&link, read, then = std::move(then)](const tl::expected<Reply, Message>& reply) {
        then(json_of(link, reply).and_then([&](const Value& json) { return read(link, json); }));
    });
}

/// An id from another server's list may hold any byte.
std::string percent_encoded(const std::string& text) {
    std::string encoded;
    for (const char letter : text) {
        const bool is_plain =
            letter == '_' || (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
        encoded +=
            is_plain ? std::string(1, letter) : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
    }
    return encoded;
}

bool steers(const Input& input) {
    return input.type == Input::Type::steer || input.type == Input::Type::aim;
}

} // namespace

void Client::spots(Then<Spots> then) const {
    ask(*link_, "api/spots", {}, read_spots, std::move(then));
}

void Client::start(const std::string& spot, const std::string& pack_hash, int rules_version,
                   const std::string& name, Then<Ticket> then) const {
    ask(*link_, "api/run/start",
        Value::Object{
            {"spot", spot}, {"pack_hash", pack_hash}, {"rules_version", rules_version}, {"name", name}},
        read_ticket, std::move(then));
}

void Client::submit(const Value& submission, Then<Receipt> then) const {
    ask(*link_, "api/run/submit", submission, read_receipt, std::move(then));
}

void Client::leaders(const std::string& spot, int page, int per_page, Then<Page> then) const {
    ask(*link_, fmt::format("api/leaders?page={}&per_page={}&spot={}", page, per_page, percent_encoded(spot)),
        {}, read_page, std::move(then));
}

void Client::me(Then<Profile> then) const {
    ask(*link_, "api/me", {}, read_profile, std::move(then));
}

void Client::past_run(std::int64_t id, Then<PastRun> then) const {
    ask(*link_, fmt::format("api/runs/{}", id), {}, read_past_run, std::move(then));
}

Value submission_of(const std::string& token, const Playthrough& dive) {
    // Only a tick's last steering counts. A quick mouse, or one moved in a pause, would otherwise pass the
    // server's limit.
    auto recording = dive.recording();
    recording.inputs.clear();
    for (const auto& timed : dive.recording().inputs) {
        if (auto& kept = recording.inputs; !kept.empty() && kept.back().tick == timed.tick &&
                                           steers(kept.back().input) && steers(timed.input)) {
            kept.pop_back();
        }
        recording.inputs.push_back(timed);
    }
    return Value::Object{
        {"run_token", token}, {"inputs", inputs_json(recording)}, {"score", dive.cast().score}};
}

} // namespace creel::ranked
