#include "runtime/session/ranked/ranked_play.h"

#include "content/model/rules_needed.h"
#include "runtime/replay/ranked_dive.h"

#include <algorithm>
#include <utility>

namespace creel {

RankedPlay::RankedPlay(Game& game, Platform& platform, std::string pack_hash,
                       std::unique_ptr<ranked::Link> link)
    : game_(game), platform_(platform), pack_hash_(std::move(pack_hash)), link_(std::move(link)),
      guest_(link_->guest()),
      outbox_(*link_, platform, [this](const auto& answer) { hear_delivery(answer); }),
      connections_{game.changed.connect([this] { follow_game(); }),
                   game.ranked_dive_wanted.connect([this] { dive(); })} {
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
    link_->keep_guest();
    // Only a start renames a guest. With a run waiting, the next dive does it.
    if (differs && guest_.is_known && !guest_.waiting && !spot_.empty()) {
        ask_for_ticket();
    }
    changed();
}

std::optional<Message> RankedPlay::watch(const ranked::PastRun& run) {
    const auto spot = game_.content().find(Spot::kind(), run.spot);
    if (run.pack_hash != pack_hash_ || run.rules_version > rules_version || !spot || !is_ranked(*spot)) {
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
    const auto stage = game_.stage();
    const bool has_moved = std::exchange(last_stage_, stage) != stage;
    if (std::exchange(was_in_ranked_, game_.is_in_ranked()) != game_.is_in_ranked()) {
        enter(Phase::idle);
        if (game_.is_in_ranked()) {
            const auto shown = game_.content().find(Spot::kind(), game_.subject().spot);
            spot_ = shown && is_ranked(*shown) ? shown->id() : spot_;
            spot_.empty() ? choose_next_spot() : game_.show({.spot = spot_});
        }
    } else if (has_moved && stage == Stage::menu) {
        enter(Phase::idle);
    } else if (stage == Stage::result && phase_ == Phase::ranked) {
        delivery_.reset();
        outbox_.send({ranked::submission_of(token_, *game_.run()), deadline_ms_});
        enter(Phase::sent);
    }
}

void RankedPlay::dive() {
    if (phase_ == Phase::starting || spot_.empty()) {
        return;
    }
    if (game_.stage() == Stage::playing) {
        game_.leave();
    }
    enter(Phase::starting);
    outbox_.is_waiting() ? outbox_.try_now() : ask_for_ticket();
}

void RankedPlay::ask_for_ticket() {
    if (std::exchange(is_asking_, true)) {
        return;
    }
    client().start(spot_, pack_hash_, rules_needed(game_.content()), guest_.name,
                   [this, spot = spot_, name = guest_.name,
                    asked_at = platform_.now_ms()](const ranked::Answer<ranked::Ticket>& ticket) {
                       is_asking_ = false;

                       if (phase_ != Phase::starting) {
                           leaders_changed();
                       } else if (spot != spot_ || name != guest_.name) {
                           ask_for_ticket();
                       } else {
                           deadline_ms_ = asked_at + (ticket ? 1000 * ticket->expires_in_s : 0);
                           begin(ticket);
                       }
                   });
}

void RankedPlay::begin(const ranked::Answer<ranked::Ticket>& ticket) {
    if (ticket) {
        token_ = ticket->token;
    } else {
        const auto& fault = ticket.error();
        why_unranked_ =
            fault.code == "other-pack" || fault.code == "no-spot" ? other_pack_words() : fault.message;
    }
    phase_ = Phase::idle;
    game_.start_ranked_dive(spot_, ticket ? ticket->seed : platform_.fresh_seed());
    enter(ticket ? Phase::ranked : Phase::unranked);
}

void RankedPlay::hear_delivery(const ranked::Answer<ranked::Receipt>& answer) {
    delivery_ = answer;
    if (phase_ == Phase::starting && guest_.waiting) {
        begin(tl::unexpected(ranked::Fault{
            .message = {phrase("Your last run still waits to be sent, and a ranked dive would cost it. %1"),
                        {answer.error().message}}}));
    } else if (phase_ == Phase::starting) {
        ask_for_ticket();
    }
    changed();
    if (answer) {
        leaders_changed();
    }
}

void RankedPlay::enter(Phase phase) {
    phase_ = phase;
    changed();
}

} // namespace creel
