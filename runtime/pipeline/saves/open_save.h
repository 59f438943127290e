#pragma once

#include "content/store/file_claim.h"
#include "runtime/pipeline/saves/save_file.h"

#include <future>

namespace creel {

/// A saved game as one window of one game uses it. It writes over no save but its own.
class OpenSave {
public:
    /// `game` is the game's id.
    OpenSave(SaveFile file, std::string game) : file_(std::move(file)), game_(std::move(game)) {}

    const SaveFile& file() const { return file_; }
    const std::string& game() const { return game_; }

    /// Claims the file, and reads it. It is refused while another window has it, or if it is another game's.
    tl::expected<SaveFile::Contents, Message> load();

    /// These need a `load` that was not refused. They fail if another program has saved there since.
    Result<> store(const Career& career, std::optional<SavedCast> cast = std::nullopt);
    Result<> set_aside();
    /// Writes on another thread, so that play need not wait for the disk. It does nothing during an earlier
    /// such write, and leaves it to the next `store` to meet a failure.
    void store_in_background(const Career& career, SavedCast cast);

private:
    Result<> write(const SavedGame& saved);
    Result<> check_unchanged() const;
    void finish_writing();

    SaveFile file_;
    std::string game_;
    std::optional<FileClaim> claim_;
    /// The text of the save that this window last read or wrote.
    std::string known_;
    /// Last, so that it ends before what it uses goes.
    std::future<void> writing_;
};

} // namespace creel
