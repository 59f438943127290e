#pragma once

#include "content/model/findings/message.h"
#include "content/model/json/value.h"

#include <tl/expected.hpp>

namespace creel::ranked {

struct Reply {
    int status = 0;
    std::string body;
    int retry_after_s = 0;
};

/// A finished dive that the server has not yet answered for.
struct WaitingRun {
    Value submission;
    /// By this machine's clock.
    std::int64_t expires_ms = 0;
};

/// What a player keeps of one server between launches.
struct Guest {
    std::string name;
    /// Whether the server has met them.
    bool is_known = false;
    std::optional<WaitingRun> waiting;
    /// Why the usual guest could not be used, or this one last be kept.
    std::optional<Message> trouble;
};

/// The way to one leaderboard, which a front end supplies. It holds the guest's cookie itself.
class Link {
public:
    /// With why there is no reply, if there is none.
    using Then = std::function<void(const tl::expected<Reply, Message>&)>;

    Link() = default;
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;
    Link(Link&&) = delete;
    Link& operator=(Link&&) = delete;
    virtual ~Link() = default;

    /// A null body makes it a GET. It returns at once, and `then` comes later, once, unless the link is
    /// destroyed.
    virtual void send(const std::string& route, const Value& body, Then then) = 0;

    virtual Guest& guest() = 0;
    virtual void keep_guest() = 0;

    /// The name as a leaderboard shows it, or why it cannot be one. The server has the last word.
    virtual tl::expected<std::string, Message> checked_name(const std::string& typed) const = 0;
};

} // namespace creel::ranked
