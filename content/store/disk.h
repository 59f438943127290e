#pragma once

#include "content/model/findings/failure.h"
#include "content/system/files.h"

#include <QString>

namespace creel {

struct ReadError {
    /// An `errno`: ENOENT for a missing file, EFBIG for one past the limit.
    int number = 0;
};

/// Reads a regular file of at most `limit` bytes. A larger one is refused before it is read.
tl::expected<std::string, ReadError> read_file(const QString& path, std::size_t limit);

/// The names in a folder, less the hidden ones. Bytes that are not UTF-8 become replacement characters.
tl::expected<std::vector<std::string>, ReadError> list_folder(const QString& path);

enum class Syncing : std::uint8_t { at_once, later };

struct NewFile {
    Syncing syncing = Syncing::at_once;
    /// If there is a file here, the new one gets its mode and, where the system allows, its owner and its
    /// extended attributes.
    QString like;
    /// What a failure calls it, if that is not its path.
    QString shown_as;
    bool is_program = false;
};

Result<> write_new_file(const QString& path, std::string_view bytes, const NewFile& how = {});

/// Gives a file a second name. It fails across mounts, and on file systems without hard links.
bool link_file(const QString& file, const QString& second_name);

/// Where a chain of symbolic links ends, even if nothing is there.
QString link_target(const QString& path);

/// Refuses what is not a regular file, and a read-only one, also for root. A missing file passes.
Result<> check_writable(const QString& path);

/// Syncs every file in a folder. For many files, this is several times as fast as syncing each as it is
/// written.
Result<> sync_files_in(const QString& folder);

/// Renames over whatever is at `to`, in one step. Across mounts, it renames a copy.
Result<> move_file(const QString& from, const QString& to);

Result<> remove_file(const QString& path);

Result<> make_folder(const QString& path);

/// Makes the renames and removals in a folder last.
Result<> sync_folder(const QString& path);

using system::LockMode;

/// Locks a folder against other processes until the descriptor closes. It waits some seconds for one that
/// holds it.
Result<Descriptor> lock_folder(const QString& path, LockMode mode);

/// An exclusive lock, if it can be had at once.
std::optional<Descriptor> try_lock_folder(const QString& path);

} // namespace creel
