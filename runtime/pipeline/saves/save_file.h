#pragma once

#include "runtime/replay/save_store.h"

#include <QString>

namespace creel {

Result<SavedGame> read_save_at(const QString& path);

/// A saved game on disk, with the one before it in `PATH.previous`.
class SaveFile {
public:
    explicit SaveFile(QString path) : path_(std::move(path)) {}

    /// Where a game is saved unless a player says otherwise. Every version of the game finds it there:
    /// a save that an early version kept elsewhere is copied to it.
    static SaveFile usual(const QString& folder, const Snapshot& content, bool is_live = false);

    const QString& path() const { return path_; }
    FoundSave load() const;
    /// After a failure or a crash, the latest or the previous save is whole. One that cannot be read is set
    /// aside first.
    Result<> store(const SavedGame& saved) const;
    /// Moves the latest and the previous save to names of their own, before a new game.
    Result<> set_aside() const;
    /// The name that the latest save would be set aside under: `PATH.kept-1`, or the next free number.
    QString kept_path() const;
    /// As `SaveStore::kept_games`.
    std::vector<SavedGame> kept_games() const;

private:
    QString previous_path() const { return path_ + ".previous"; }
    QString kept_path(int number) const;
    Result<> keep(const QString& file) const;

    QString path_;
};

} // namespace creel
