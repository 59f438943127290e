#pragma once

#include "runtime/session/ranked/answers.h"

namespace creel::ranked {

/// Asks one leaderboard. Each call returns at once, and its callback comes as the link's does.
class Client {
public:
    template <class Success>
    using Then = std::function<void(const Answer<Success>&)>;

    explicit Client(Link& link) : link_(&link) {}

    void spots(Then<Spots> then) const;
    /// It replaces the guest's open run.
    void start(const std::string& spot, const std::string& pack_hash, int rules_version,
               const std::string& name, Then<Ticket> then) const;
    void submit(const Value& submission, Then<Receipt> then) const;
    void leaders(const std::string& spot, int page, int per_page, Then<Page> then) const;
    void me(Then<Profile> then) const;
    void past_run(std::int64_t id, Then<PastRun> then) const;

private:
    Link* link_;
};

/// The body that submits a finished dive.
Value submission_of(const std::string& token, const Playthrough& dive);

} // namespace creel::ranked
