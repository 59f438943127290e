#include "runtime/view/game.h"
#include "runtime/view/text.h"

#include <algorithm>
#include <limits>

namespace creel {

void Game::scrub(int position) {
    if (!run_ || !started_ || demonstration_) {
        return;
    }
    if (std::exchange(booked_, false)) {
        journey_.rewind();
    }
    watched_.reset();
    cursor_ = position;
    paused_ = true;
    resolve();
    if (run_->cast().finished) {
        book_cast();
    }
}

std::optional<Playthrough> Game::whole_cast() const {
    if (!run_ || !started_) {
        return std::nullopt;
    }
    if (!played_ || !cursor_) {
        return *run_;
    }
    Playthrough whole(run_->plan(), seed_);
    std::ignore = whole.follow(*played_);
    return whole;
}

void Game::show_moment(const Snapshot& content, const Moment& moment) {
    journey_.close();
    restart();
    run_.reset();
    angler_ = moment.angler;
    has_picked_tackle_ = true;
    seed_ = moment.recording.seed;
    set_content(content, {.spot = moment.spot, .shows_map = subject_.shows_map});
    if (run_) {
        std::ignore = run_->follow(moment.recording);
        started_ = true;
        paused_ = true;
        resolve();
    }
}

std::optional<Run> Game::run_so_far(Span span) const {
    const bool has_a_cast = run_ && started_ && !demonstration_;
    if (is_in_career() ? journey_.is_at_title() : !has_a_cast) {
        return std::nullopt;
    }
    if (span == Span::since_a_new_game && !(is_in_career() && journey_.whole_run())) {
        return std::nullopt;
    }
    auto run = span == Span::since_a_new_game ? journey_.whole_run().value_or(Run())
               : is_in_career()               ? journey_.latest_run()
                                              : Run{.angler = run_->plan().angler, .seed = seed_};
    if (has_a_cast && !booked_) {
        run.inputs.push_back({CareerInput::Type::cast, run_->plan().spot->id(), run_->recording()});
    }
    return run;
}

void Game::replay(const Playthrough& earlier) {
    if (!played_) {
        played_ = earlier.recording();
        played_log_ = earlier.log();
        // A cast that was played out is played out again, however long it now takes.
        played_->ticks = earlier.cast().finished ? std::numeric_limits<int>::max() : played_->ticks;
    }
    const auto followed = run_->follow(cursor_ ? played_->until(*cursor_) : *played_);
    if (!followed && !run_->cast().finished) {
        notice_ = tr("The cast stops here, since its next input no longer fits. %1")
                      .arg(translated(followed.error()));
    }
    paused_ = !run_->cast().finished && !awaits_turn(run_->plan(), run_->cast()) &&
              (paused_ || !followed || earlier.cast().finished);

    const auto& log = run_->log();
    const auto [now, then] = std::ranges::mismatch(log, played_log_);
    const bool differs = now != log.end() || (!cursor_ && then != played_log_.end());
    first_difference_ = differs ? std::optional(static_cast<std::size_t>(now - log.begin())) : std::nullopt;
}

void Game::forget_played() {
    played_.reset();
    cursor_.reset();
    first_difference_.reset();
}

} // namespace creel
