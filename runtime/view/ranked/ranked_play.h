#pragma once

#include "runtime/net/board/outbox.h"
#include "runtime/view/game.h"

namespace creel {

/// A game's dealings with one leaderboard. It starts the dives that the game asks for, ranked if it can, and
/// sends them.
class RankedPlay : public QObject {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t { idle, starting, ranked, unranked, sent, watching };

    /// The guest's file is kept in `folder`.
    RankedPlay(Game& game, std::string pack_hash, const QUrl& server, const QString& folder);

    Game& game() const { return game_; }
    board::Client& client() { return client_; }
    const board::GuestFile& guest() const { return guest_; }
    const std::string& pack_hash() const { return pack_hash_; }
    /// Empty if the game has none to rank.
    const std::string& spot() const { return spot_; }

    /// Of the dive on screen.
    Phase phase() const { return phase_; }
    const Message& why_unranked() const { return why_unranked_; }
    /// When the token of a ranked dive expires.
    const QDateTime& deadline() const { return deadline_; }
    const std::string& watched_name() const { return watched_name_; }
    /// What came of the last attempt to send a run. None before the first.
    const std::optional<board::Answer<board::Receipt>>& delivery() const { return delivery_; }

    void choose_next_spot();
    /// The name must have passed `guest_name`.
    void rename(const std::string& name);
    /// Why it cannot be shown, if so.
    std::optional<Message> watch(const board::PastRun& run);

    static Message other_pack_words();

Q_SIGNALS:
    void changed();
    /// What was read of the board is out of date.
    void board_moved();

private:
    void follow_game();
    void dive();
    void ask_for_ticket();
    void begin(const board::Answer<board::Ticket>& ticket);
    void hear_delivery(const board::Answer<board::Receipt>& answer);
    void enter(Phase phase);

    Game& game_;
    std::string pack_hash_;
    board::GuestFile guest_;
    board::Client client_;
    board::Outbox outbox_;
    std::string spot_;
    Phase phase_ = Phase::idle;
    /// One start at a time, since the one that arrives last replaces the other.
    bool is_asking_ = false;
    bool was_in_ranked_ = false;
    Game::Screen last_screen_ = Game::Screen::Blank;
    std::string token_;
    QDateTime deadline_;
    Message why_unranked_;
    std::string watched_name_;
    std::optional<board::Answer<board::Receipt>> delivery_;
};

} // namespace creel
