#pragma once

#include "runtime/session/ranked/ranked_play.h"

namespace creel {

/// What has been read of a leaderboard: a page of a spot's leaders, or the guest's own figures. It keeps that
/// fresh while it is on screen.
class LeaderboardPages {
public:
    LeaderboardPages(RankedPlay& play, const Platform& platform);

    Signal<> changed;

    void poll();
    void show_own(bool own);
    void turn_page(int direction);
    /// Fetches the run, and plays it if `is_still_wanted` by then.
    void watch(std::int64_t run_id, std::function<bool()> is_still_wanted);

    bool shows_own() const { return shows_own_; }
    const std::optional<ranked::Page>& page() const { return page_; }
    const std::optional<ranked::Profile>& profile() const { return profile_; }
    const std::optional<Message>& load_fault() const { return load_fault_; }
    const std::optional<Message>& watch_fault() const { return watch_fault_; }

private:
    bool is_up() const;
    void follow_game();
    void load();
    void conclude_load(const ranked::Fault* fault);

    RankedPlay& play_;
    const Platform& platform_;
    /// None while an answer is awaited.
    std::optional<std::int64_t> reload_at_ms_;
    /// Only the answer to the last question is wanted.
    int loads_ = 0;
    int watches_ = 0;
    bool was_up_ = false;
    bool shows_own_ = false;
    std::string loaded_spot_;
    int page_number_ = 1;
    std::optional<ranked::Page> page_;
    std::optional<ranked::Profile> profile_;
    std::optional<Message> load_fault_;
    std::optional<Message> watch_fault_;
    std::vector<Connection> connections_;
};

} // namespace creel
