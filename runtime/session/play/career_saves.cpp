#include "content/model/game_id.h"
#include "content/model/id.h"
#include "runtime/session/play/game.h"

#include <algorithm>

namespace creel {

void CareerPlay::give_save(Platform& platform) {
    clear_news();
    // From memory, so that a game which the store has no room for can still be taken away.
    const SavedGame game{is_at_title_ && saved_.saved ? saved_.saved->career : career_, game_id(content_),
                         is_at_title_ && saved_.saved ? saved_.saved->cast : std::nullopt};
    const auto given = platform.give_file(id_from_name(game_name(content_), "game"), saved_game_suffix,
                                          saved_game_text(game));
    if (given) {
        remark_ = Message(phrase("Your game is in the file %1."), {*given});
    } else {
        trouble_ = given.error().message;
    }
    changed();
}

void CareerPlay::take_save(const Result<SavedGame>& offered) {
    // To leave a cast would give it up.
    if (!save_ || !is_open_ || game_.stage() != Stage::menu) {
        return;
    }
    clear_news();
    if (const auto replaced =
            offered.and_then([this](const SavedGame& game) { return replace_save(game); })) {
        show_title();
        remark_ = phrase("That game is now yours to continue.");
    } else {
        trouble_ = first_words(replaced.error());
    }
    changed();
}

void CareerPlay::follow_other_window() {
    if (!is_open_) {
        return;
    }
    const bool needs_telling = !is_at_title_ || remark_;
    // The store refuses to save what this books.
    game_.drop_cast();
    show_title();
    if (needs_telling) {
        remark_ = phrase("Your game went on in another tab. Continue takes it up from there.");
        changed();
    }
}

Result<> CareerPlay::replace_save(const SavedGame& game) {
    if (save_refusal_) {
        return tl::unexpected(Failure{.message = *save_refusal_});
    }
    if (!game.game.empty() && game.game != game_id(content_)) {
        return tl::unexpected(Failure{.message = phrase("That file is a save of another game.")});
    }
    const auto kept = save_->kept_games();
    const bool has_copy =
        is_at_title_ && saved_.saved && (saved_.saved == game || std::ranges::count(kept, *saved_.saved) > 0);
    return (has_copy ? Result<>() : save_->set_aside()).and_then([&] {
        return save_->store(game.career, game.cast);
    });
}

} // namespace creel
