#pragma once

#include "content/model/findings/failure.h"

#include <QString>

namespace creel {

/// A file that an export or a report makes.
struct Output {
    QString path;
    /// None removes the file.
    std::optional<std::string> bytes;
    /// Whether the file at this path is, by its content, an earlier output of the same sort.
    std::function<bool(const QString& path)> is_earlier;
    bool is_program = false;
};

/// Writes all of these or none, and makes their folders. This is the one rule for overwriting: a file is
/// replaced if it is empty or `is_earlier`. Any other needs `Force::yes`, and fails as `occupied` without it.
Result<> write_outputs(std::span<const Output> outputs, Force force);
Result<> write_output(const Output& output, Force force);

/// An `is_earlier` for a sort of file that always has these words near its start.
std::function<bool(const QString& path)> begins_with_mark(std::string mark);

/// The failure that `Force::yes` would get past.
tl::unexpected<Failure> occupied(const QString& path);

/// Replaces one of Creel's own files in one step: after a failure or a crash, it is the old one or the new
/// one, whole.
Result<> replace_file(const QString& path, std::string_view bytes);

} // namespace creel
