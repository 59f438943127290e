#include "runtime/view/ranked/ranked_play.h"

#include "runtime/leaderboard/ranked/ranked_dive.h"

#include <algorithm>
#include <utility>

namespace creel {

RankedPlay::RankedPlay(Game& game, std::string pack_hash, const QUrl& server, const QString& folder)
    : game_(game), pack_hash_(std::move(pack_hash)), guest_(board::GuestFile::claim(folder, server)),
      client_(server), outbox_(client_, guest_, [this](const auto& answer) { hear_delivery(answer); }) {
    client_.set_cookie(guest_.cookie);
    connect(&game, &Game::changed, this, &RankedPlay::follow_game);
    connect(&game, &Game::ranked_dive_wanted, this, &RankedPlay::dive);
    game.offer_ranked();
}

Message RankedPlay::other_pack_words() {
    return phrase("The server ranks another version of this game.");
}

void RankedPlay::choose_next_spot() {
    const auto spots = ranked_spots(game_.content());
    if (!spots.empty()) {
        const auto next = std::ranges::upper_bound(spots, spot_, {}, &Record::id);
        spot_ = (next == spots.end() ? spots.front() : *next)->id();
        game_.show({.spot = spot_});
    }
}

void RankedPlay::rename(const std::string& name) {
    const bool differs = std::exchange(guest_.name, name) != name;
    guest_.store();
    // Only a start renames a guest. With a run waiting, the next dive does it.
    if (differs && !guest_.cookie.empty() && !guest_.waiting && !spot_.empty()) {
        ask_for_ticket();
    }
    Q_EMIT changed();
}

std::optional<Message> RankedPlay::watch(const board::PastRun& run) {
    const auto spot = game_.content().find(Spot::kind(), run.spot);
    if (run.pack_hash != pack_hash_ || run.rules_version != rules_version || !spot || !is_ranked(*spot)) {
        return phrase("That run was played on another version of this game.");
    }
    if (auto trial = ranked_dive(game_.content(), spot, run.recording.seed);
        !trial.follow(run.recording) || !trial.cast().finished || trial.cast().score != run.score) {
        return phrase("That run does not replay to its score.");
    }
    phase_ = Phase::idle;
    spot_ = run.spot;
    game_.watch_ranked_dive(spot_, run.recording);
    watched_name_ = run.name;
    enter(Phase::watching);
    return std::nullopt;
}

void RankedPlay::follow_game() {
    const auto screen = game_.screen();
    const bool has_moved = std::exchange(last_screen_, screen) != screen;
    if (std::exchange(was_in_ranked_, game_.is_in_ranked()) != game_.is_in_ranked()) {
        enter(Phase::idle);
        if (game_.is_in_ranked()) {
            const auto shown = game_.content().find(Spot::kind(), game_.subject().spot);
            spot_ = shown && is_ranked(*shown) ? shown->id() : spot_;
            spot_.empty() ? choose_next_spot() : game_.show({.spot = spot_});
        }
    } else if (has_moved && screen == Game::Screen::Menu) {
        enter(Phase::idle);
    } else if (screen == Game::Screen::Result && phase_ == Phase::ranked) {
        delivery_.reset();
        outbox_.send({board::submission_of(token_, *game_.run()), deadline_});
        enter(Phase::sent);
    }
}

void RankedPlay::dive() {
    if (phase_ == Phase::starting || spot_.empty()) {
        return;
    }
    if (game_.screen() == Game::Screen::Playing) {
        game_.leave();
    }
    enter(Phase::starting);
    outbox_.is_waiting() ? outbox_.try_now() : ask_for_ticket();
}

void RankedPlay::ask_for_ticket() {
    if (std::exchange(is_asking_, true)) {
        return;
    }
    client_.start(spot_, pack_hash_, guest_.name,
                  [this, spot = spot_, name = guest_.name,
                   asked_at = QDateTime::currentDateTimeUtc()](const board::Answer<board::Ticket>& ticket) {
                      is_asking_ = false;
                      if (std::exchange(guest_.cookie, client_.cookie()) != client_.cookie()) {
                          guest_.store();
                      }
                      if (phase_ != Phase::starting) {
                          Q_EMIT board_moved();
                      } else if (spot != spot_ || name != guest_.name) {
                          ask_for_ticket();
                      } else {
                          deadline_ = asked_at.addSecs(ticket ? ticket->expires_in_s : 0);
                          begin(ticket);
                      }
                  });
}

void RankedPlay::begin(const board::Answer<board::Ticket>& ticket) {
    if (ticket) {
        token_ = ticket->token;
    } else {
        const auto& fault = ticket.error();
        why_unranked_ =
            fault.code == "other-pack" || fault.code == "no-spot" ? other_pack_words() : fault.message;
    }
    phase_ = Phase::idle;
    game_.start_ranked_dive(spot_, ticket ? ticket->seed : fresh_seed());
    enter(ticket ? Phase::ranked : Phase::unranked);
}

void RankedPlay::hear_delivery(const board::Answer<board::Receipt>& answer) {
    delivery_ = answer;
    if (phase_ == Phase::starting && guest_.waiting) {
        begin(tl::unexpected(board::Fault{
            .message = {phrase("Your last run still waits to be sent, and a ranked dive would cost it. %1"),
                        {answer.error().message}}}));
    } else if (phase_ == Phase::starting) {
        ask_for_ticket();
    }
    Q_EMIT changed();
    if (answer) {
        Q_EMIT board_moved();
    }
}

void RankedPlay::enter(Phase phase) {
    phase_ = phase;
    Q_EMIT changed();
}

} // namespace creel
