#pragma once

#include "runtime/api/host.h"
#include "runtime/replay/save_store.h"

namespace creel::api {

/// A saved game in a host's storage, which other windows may share.
class HostSave : public SaveStore {
public:
    /// `game` is the game's id. Unreleased content gets a save of its own.
    HostSave(Host& host, std::string game, bool is_live);

    /// Whether another window has saved since this one last read or wrote.
    bool has_changed() const { return host_.read(key_) != known_; }

    tl::expected<FoundSave, Message> load() override;
    Result<> store(const Career& career, std::optional<SavedCast> cast) override;
    Result<> set_aside() override;
    void store_in_background(const Career& career, SavedCast cast) override {
        std::ignore = store(career, std::move(cast));
    }
    std::string kept_path() const override { return kept_key(kept_count() + 1); }
    std::vector<SavedGame> kept_games() const override;

private:
    Result<> replace(const std::optional<std::string>& text, bool keeps_old);
    std::string kept_key(int number) const { return key_ + ".kept-" + std::to_string(number); }
    int kept_count() const;

    Host& host_;
    std::string game_;
    std::string key_;
    std::optional<std::string> known_;
    bool is_unreadable_ = false;
};

} // namespace creel::api
