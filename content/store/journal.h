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
/// It can be cancelled until the commit. A failure after that is `unfinished`.
Result<> change_files(const QDir& project, const FileChanges& changes, const Progress& progress = {});

/// The first half of `change_files`. After it, the change survives a crash.
Result<> commit_journal(const QDir& project, const FileChanges& changes, const Progress& progress = {});

/// Applies a committed journal, and discards whatever was staged without one. A file that changed since the
/// commit is left as it is, and the version that the save had for it is set aside.
Result<> finish_journal(const QDir& project);

bool has_committed_journal(const QDir& project);

/// A warning for each version that was set aside.
Findings set_aside_files(const QDir& project);

} // namespace creel
