#include "runtime/pipeline/saves/open_save.h"

namespace creel {

tl::expected<FoundSave, Message> OpenSave::load() {
    finish_writing();
    const auto path = file_.path().toStdString();
    if (!claim_) {
        auto claim = FileClaim::take(file_.path());
        if (!claim) {
            return tl::unexpected(
                Message(phrase("The saved game %1 is open in another window. Play there, or close it first."),
                        {path}));
        }
        claim_.emplace(std::move(*claim));
    }
    auto contents = file_.load();
    if (contents.saved && !contents.saved->game.empty() && contents.saved->game != game_) {
        claim_.reset();
        return tl::unexpected(
            Message(phrase("The saved game %1 belongs to another game, %2. Name another file with --save."),
                    {path, in_quotes(contents.saved->game)}));
    }
    known_ = contents.saved ? saved_game_text(*contents.saved) : std::string();
    return contents;
}

Result<> OpenSave::store(const Career& career, std::optional<SavedCast> cast) {
    finish_writing();
    return write({career, game_, std::move(cast)});
}

Result<> OpenSave::set_aside() {
    finish_writing();
    return check_unchanged().and_then([this] { return file_.set_aside(); });
}

void OpenSave::store_in_background(const Career& career, SavedCast cast) {
    if (!writing_.valid() || writing_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        writing_ = std::async(std::launch::async, [this, saved = SavedGame{career, game_, std::move(cast)}] {
            std::ignore = write(saved);
        });
    }
}

Result<> OpenSave::write(const SavedGame& saved) {
    return check_unchanged().and_then([&] { return file_.store(saved); }).map([&] {
        known_ = saved_game_text(saved);
    });
}

/// The claim does not hold off an earlier version of the player, or a program that syncs folders.
Result<> OpenSave::check_unchanged() const {
    const auto now = file_.load();
    if (claim_ && (!now.saved || now.is_previous || saved_game_text(*now.saved) == known_)) {
        return {};
    }
    return tl::unexpected(Failure{
        .cause = Failure::Cause::conflict,
        .message = {phrase("Another program has saved to %1. Go back to the title to go on from its save."),
                    {file_.path().toStdString()}}});
}

void OpenSave::finish_writing() {
    if (writing_.valid()) {
        writing_.get();
    }
}

} // namespace creel
