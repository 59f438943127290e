#pragma once

#include "content/model/findings/failure.h"

#include <QString>

namespace creel {

/// The bytes of a table, a map or a file that one names. One past the limit is refused unread.
Result<std::string> read_imported_file(const QString& path);

} // namespace creel
