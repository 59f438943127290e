#include "runtime/api/host_link.h"

#include "content/model/json/json_writer.h"
#include "runtime/api/json_fields.h"

namespace creel::api {

HostLink::HostLink(Host& host, const std::string& address) : host_(host), key_("creel/guest/" + address) {
    const auto kept = host.read_value(key_);
    guest_ = {.name = plain_name(kept.text_at("name")).value_or(""), .is_known = flag_in(kept, "is_known")};
    if (const auto* run = kept.find("waiting_run"); run != nullptr && run->object() != nullptr) {
        guest_.waiting = {*run, static_cast<std::int64_t>(number_in(kept, "waiting_until_ms", 1e15))};
    }
}

bool HostLink::take_reply(const Value& command) {
    const auto whole = [&command](std::string_view key) {
        return static_cast<int>(number_in(command, key, 1e9));
    };
    const auto request = waiting_.extract(whole("id"));
    if (request && whole("status") == 0) {
        request.mapped()(tl::unexpected(Message(phrase("The server cannot be reached."))));
    } else if (request) {
        request.mapped()(ranked::Reply{whole("status"), command.text_at("body"), whole("retry_after_s")});
    }
    return !request.empty();
}

void HostLink::send(const std::string& route, const Value& body, Then then) {
    waiting_[++sent_] = [this, posts = !body.is_null(), then = std::move(then)](const auto& reply) {
        // The first post that a server takes is a start, which makes the guest.
        if (posts && reply && reply->status == 200 && !std::exchange(guest_.is_known, true)) {
            keep_guest();
        }
        then(reply);
    };
    host_.tell("request", Value::Object{{"id", sent_},
                                        {"route", route},
                                        {"body", body.is_null() ? Value() : Value(write_json(body))}});
}

void HostLink::keep_guest() {
    Value kept = Value::Object{{"name", guest_.name}, {"is_known", guest_.is_known}};
    if (const auto& waiting = guest_.waiting) {
        kept["waiting_run"] = waiting->submission;
        kept["waiting_until_ms"] = waiting->expires_ms;
    }
    const auto stored = host_.write(key_, write_json(kept));
    guest_.trouble = stored ? std::nullopt
                            : std::optional(Message(phrase("Your name will be forgotten when you quit. %1"),
                                                    {stored.error().message}));
}

} // namespace creel::api
