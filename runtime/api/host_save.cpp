#include "runtime/api/host_save.h"

namespace creel::api {

HostSave::HostSave(Host& host, std::string game, bool is_live)
    : host_(host), game_(std::move(game)), key_("creel/" + save_name(game_, is_live)) {}

tl::expected<FoundSave, Message> HostSave::load() {
    known_ = host_.read(key_);
    FoundSave found;
    if (known_) {
        auto saved = read_saved_game(*known_, key_.substr(key_.find('/') + 1));
        saved ? void(found.saved = std::move(*saved)) : void(found.fault = first_words(saved.error()));
    }
    is_unreadable_ = found.fault.has_value();
    return found;
}

Result<> HostSave::store(const Career& career, std::optional<SavedCast> cast) {
    return replace(saved_game_text({career, game_, std::move(cast)}), is_unreadable_);
}

Result<> HostSave::set_aside() {
    return known_ || has_changed() ? replace(std::nullopt, true) : Result<>();
}

std::vector<SavedGame> HostSave::kept_games() const {
    std::vector<SavedGame> games;
    for (auto number = kept_count(); number > 0 && games.size() < most_kept_shown; --number) {
        if (auto game = read_saved_game(host_.read(kept_key(number)).value_or(""), {})) {
            games.push_back(std::move(*game));
        }
    }
    return games;
}

Result<> HostSave::replace(const std::optional<std::string>& text, bool keeps_old) {
    if (has_changed()) {
        return tl::unexpected(Failure{
            .cause = Failure::Cause::conflict,
            .message =
                phrase("Another tab has saved this game. Go back to the title to go on from its save.")});
    }
    return (keeps_old ? host_.write(kept_path(), known_) : Result<>())
        .and_then([&] {
            is_unreadable_ = false;
            return host_.write(key_, text);
        })
        .map([&] { known_ = text; });
}

int HostSave::kept_count() const {
    int count = 0;
    while (host_.read(kept_key(count + 1))) {
        ++count;
    }
    return count;
}

} // namespace creel::api
