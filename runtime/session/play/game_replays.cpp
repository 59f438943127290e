#include "runtime/analysis/bosses/demonstration.h"
#include "runtime/session/play/game.h"

namespace creel {

void Game::watch(const Recording& recording) {
    seed_ = recording.seed;
    release_all();
    cast();
    watched_ = recording;
}

void Game::watch(const Line& line, const std::optional<Tactic>& without, const std::string& caption) {
    restart();
    demonstration_ = {without, script_of(line), caption};
    resolve();
    if (run_ && !notice_) {
        started_ = true;
        watched_ = recording_of(run_->plan(), line);
        announce();
    }
}

void Game::scrub(int position) {
    if (!run_ || !started_ || demonstration_) {
        return;
    }
    if (std::exchange(booked_, false)) {
        career_play_.rewind();
    }
    watched_.reset();
    timeline_.scrub(position);
    paused_ = true;
    resolve();
    if (run_->cast().finished) {
        book_cast();
    }
}

std::optional<Playthrough> Game::whole_cast() const {
    return run_ && started_ ? std::optional(timeline_.whole(*run_)) : std::nullopt;
}

void Game::show_moment(const Snapshot& content, const Moment& moment) {
    career_play_.close();
    restart();
    run_.reset();
    free_play_.angler = moment.angler;
    free_play_.has_picked_tackle = true;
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
    if (is_in_career() ? career_play_.is_at_title() : !has_a_cast) {
        return std::nullopt;
    }
    const auto& history = career_play_.history();
    auto run = !is_in_career()       ? Run{.angler = run_->plan().angler, .seed = seed_}
               : span == Span::whole ? history.whole_run(career_play_.career())
                                     : history.latest_run(career_play_.career());
    if (has_a_cast && !booked_) {
        run.inputs.push_back({CareerInput::Type::cast, run_->plan().spot->id(), run_->recording()});
    }
    return run;
}

void Game::replay(const Playthrough& earlier) {
    const auto followed = timeline_.replay(earlier, *run_);
    if (!followed && !run_->cast().finished) {
        notice_ = Message(phrase("The cast stops here, since its next input no longer fits. %1"),
                          {followed.error()});
    }
    paused_ = !run_->cast().finished && !awaits_turn(run_->plan(), run_->cast()) &&
              (paused_ || !followed || earlier.cast().finished);
}

} // namespace creel
