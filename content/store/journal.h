#pragma once

#include "content/model/findings/failure.h"
#include "content/model/support/progress.h"

#include <QDir>

#include <map>

namespace creel {

/// New contents by a record's file, or none to remove it.
using FileChanges = std::map<std::string, std::optional<std::string>>;

/// For each renamed record's file, the one that it had.
using FormerFiles = std::map<std::string, std::string>;

// The caller holds the folder's lock: the exclusive one for all that write.

/// `write_files` with a journal under `.creel/`, so that a kill leaves every file changed or none, too.
Result<> change_files(const QDir& project, const FileChanges& changes, const FormerFiles& renames = {},
                      const Progress& progress = {});

/// A save that a kill cut short. It is finished if some of it is in place, the rest can be, and none has been
/// undone, as `git reset` undoes it. Otherwise it is dropped.
struct UnfinishedSave {
    /// What must change for the files to hold all of the save or none. One that another program has changed
    /// since is not among them.
    FileChanges remaining;
    /// It says which of the two it is. Empty if there is no such save.
    Findings findings;
};

/// Writes nothing.
Result<UnfinishedSave> unfinished_save(const QDir& project);

/// Makes the remaining changes, and clears the journal. The save's version of a file that has changed since
/// is set aside. The findings say what was done.
Result<Findings> settle_journal(const QDir& project);

/// A warning for each version that was set aside.
Findings set_aside_files(const QDir& project);

} // namespace creel
