#pragma once

#include "content/system/descriptor.h"

#include <tl/expected.hpp>

#include <cstdint>
#include <string>
#include <vector>

// What Qt cannot do with files: QSaveFile ignores a failed last flush, and nothing syncs or locks a folder.

namespace creel::system {

/// A failure is an `errno`.
template <class Success = void>
using OrError = tl::expected<Success, int>;

/// Reads a regular file. One of more than `limit` bytes is EFBIG, before it is read.
OrError<std::string> read_file(const std::string& path, std::size_t limit);

/// The names in a folder, less the hidden ones.
OrError<std::vector<std::string>> list_folder(const std::string& path);

OrError<Descriptor> open_to_read(const std::string& path);
OrError<Descriptor> open_folder(const std::string& path);
/// It fails if anything is there already.
OrError<Descriptor> create_file(const std::string& path);
/// Makes a file that only its owner may use, unless there is a file that can be written.
OrError<> make_private_file(const std::string& path);
OrError<> make_private_folder(const std::string& path);

OrError<> write_all(const Descriptor& file, std::string_view bytes);
/// Makes what was written to a file last, or the renames and removals in a folder.
OrError<> sync(const Descriptor& file);
/// Writes all that waits for this file's disk, where the system can. It is no promise on every file system.
OrError<> flush_disk_of(const Descriptor& file);

/// Copies the mode and, where the system allows, the owner and the extended attributes.
void copy_access(const std::string& from, const Descriptor& to);
/// Whoever may read it may then run it.
void make_runnable(const Descriptor& file);
/// Whether a regular file is marked read-only, or is so for this user. Anything else is a failure.
OrError<bool> is_read_only(const std::string& path);
OrError<> check_may_write(const std::string& path);

/// Replaces whatever is at `to`, in one step. Across mounts, it is EXDEV.
OrError<> rename(const std::string& from, const std::string& to);
OrError<> link(const std::string& file, const std::string& second_name);
OrError<> remove(const std::string& file);

enum class LockMode : std::uint8_t { shared, exclusive };

/// False if another process holds it. A file system without locks is used unlocked.
bool try_lock(const Descriptor& file, LockMode mode);

} // namespace creel::system
