#pragma once

#include "runtime/session/play/game.h"
#include "runtime/session/ranked/outbox.h"

namespace creel {

/// A game's dealings with one leaderboard. It starts the dives that the game asks for, ranked if it can, and
/// sends them.
class RankedPlay {

public:
    enum class Phase : std::uint8_t { idle, starting, ranked, unranked, sent, watching };

    RankedPlay(Game& game, Platform& platform, std::string pack_hash, std::unique_ptr<ranked::Link> link);

    Signal<> changed;
    /// What was read of the leaderboard is out of date.
    Signal<> leaders_changed;

    void poll() { outbox_.poll(); }

    Game& game() const { return game_; }
    ranked::Client client() const { return ranked::Client(*link_); }
    const ranked::Link& link() const { return *link_; }
    const ranked::Guest& guest() const { return guest_; }
    const std::string& pack_hash() const { return pack_hash_; }
    /// Empty if the game has none to rank.
    const std::string& spot() const { return spot_; }

    /// Of the dive on screen.
    Phase phase() const { return phase_; }
    const Message& why_unranked() const { return why_unranked_; }
    /// When the token of a ranked dive expires.
    std::int64_t deadline_ms() const { return deadline_ms_; }
    const std::string& watched_name() const { return watched_name_; }
    /// What came of the last attempt to send a run. None before the first.
    const std::optional<ranked::Answer<ranked::Receipt>>& delivery() const { return delivery_; }

    void choose_next_spot();
    /// The name must have passed `Link::checked_name`.
    void rename(const std::string& name);
    /// Why it cannot be shown, if so.
    std::optional<Message> watch(const ranked::PastRun& run);

    static Message other_pack_words();

private:
    void follow_game();
    void dive();
    void ask_for_ticket();
    void begin(const ranked::Answer<ranked::Ticket>& ticket);
    void hear_delivery(const ranked::Answer<ranked::Receipt>& answer);
    void enter(Phase phase);

    Game& game_;
    Platform& platform_;
    std::string pack_hash_;
    std::unique_ptr<ranked::Link> link_;
    ranked::Guest& guest_;
    ranked::Outbox outbox_;
    std::string spot_;
    Phase phase_ = Phase::idle;
    /// One start at a time, since the one that arrives last replaces the other.
    bool is_asking_ = false;
    bool was_in_ranked_ = false;
    Stage last_stage_ = Stage::blank;
    std::string token_;
    std::int64_t deadline_ms_ = 0;
    Message why_unranked_;
    std::string watched_name_;
    std::optional<ranked::Answer<ranked::Receipt>> delivery_;
    std::vector<Connection> connections_;
};

} // namespace creel
