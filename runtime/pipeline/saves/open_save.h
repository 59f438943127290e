#pragma once

#include "content/store/file_claim.h"
#include "runtime/pipeline/saves/save_file.h"

#include <future>

namespace creel {

/// A saved game on disk, as one window of one game uses it.
class OpenSave : public SaveStore {
public:
    /// `game` is the game's id.
    OpenSave(SaveFile file, std::string game) : file_(std::move(file)), game_(std::move(game)) {}

    tl::expected<FoundSave, Message> load() override;
    Result<> store(const Career& career, std::optional<SavedCast> cast) override;
    Result<> set_aside() override;
    /// Writes on another thread. It does nothing during an earlier such write.
    void store_in_background(const Career& career, SavedCast cast) override;
    std::string kept_path() const override { return file_.kept_path().toStdString(); }
    std::vector<SavedGame> kept_games() const override { return file_.kept_games(); }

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
