#pragma once

#include "content/model/progress.h"
#include "content/store/failure.h"

#include <QDir>

#include <map>

namespace creel {

/// New contents by a record's file, or none to remove it.
using FileChanges = std::map<std::string, std::optional<std::string>>;

// The caller holds the folder's exclusive lock for all that write.

/// Changes every file or none: stages them under `.creel/`, commits a journal by one rename, and applies it.
/// It can be cancelled until the commit.
Result<> change_files(const QDir& project, const FileChanges& changes, const Progress& progress = {});

/// The first half of `change_files`. After it, the change survives a crash.
Result<> commit_journal(const QDir& project, const FileChanges& changes, const Progress& progress = {});

/// Applies a committed journal, and discards whatever was staged without one.
Result<> finish_journal(const QDir& project);

bool has_committed_journal(const QDir& project);

} // namespace creel
