#pragma once

#include "runtime/replay/saved_game.h"

namespace creel {

/// What was found where a game is saved.
struct FoundSave {
    /// The latest that can be read.
    std::optional<SavedGame> saved;
    bool is_previous = false;
    /// Why the latest cannot be read, if there is one and it cannot.
    std::optional<Message> fault;
};

/// Where one window of one game saves. It writes over no save but its own.
class SaveStore {
public:
    SaveStore() = default;
    SaveStore(const SaveStore&) = delete;
    SaveStore& operator=(const SaveStore&) = delete;
    SaveStore(SaveStore&&) = delete;
    SaveStore& operator=(SaveStore&&) = delete;
    virtual ~SaveStore() = default;

    /// Claims the save, and reads it. It is refused while another window has it, or if it is another game's.
    virtual tl::expected<FoundSave, Message> load() = 0;
    /// These need a `load` that was not refused. They fail if another program has saved there since.
    virtual Result<> store(const Career& career, std::optional<SavedCast> cast) = 0;
    /// Keeps the save under another name, before a new game.
    virtual Result<> set_aside() = 0;
    /// Play must not wait for this one. It may be skipped, and leaves it to the next `store` to meet a
    /// failure.
    virtual void store_in_background(const Career& career, SavedCast cast) = 0;
    /// The name that the save would be set aside under.
    virtual std::string kept_path() const = 0;
    /// The latest `most_kept_shown` of those that were set aside and can be read, the latest first.
    virtual std::vector<SavedGame> kept_games() const = 0;

    static constexpr std::size_t most_kept_shown = 10;
};

} // namespace creel
