#pragma once

#include "runtime/api/host.h"
#include "runtime/replay/plain_text.h"
#include "runtime/session/ranked/link.h"

namespace creel::api {

/// The way to a leaderboard, by a host that sends each `request` event and holds the guest's cookie.
class HostLink : public ranked::Link {
public:
    /// `address` tells this leaderboard's guest from others.
    HostLink(Host& host, const std::string& address);

    /// Whether a request was waiting for it.
    bool take_reply(const Value& command);

    void send(const std::string& route, const Value& body, Then then) override;
    ranked::Guest& guest() override { return guest_; }
    void keep_guest() override;
    tl::expected<std::string, Message> checked_name(const std::string& typed) const override {
        return plain_name(typed);
    }

private:
    Host& host_;
    std::string key_;
    ranked::Guest guest_;
    std::map<int, Then> waiting_;
    int sent_ = 0;
};

} // namespace creel::api
