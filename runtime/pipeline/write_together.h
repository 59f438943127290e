#pragma once

#include "content/store/failure.h"

#include <QDir>

namespace creel {

/// Puts several files into a folder, all or none, and leaves its other files alone. `write` makes them in the
/// empty folder that it is given.
Result<> write_together(const QString& folder, const std::function<Result<>(const QDir& staged)>& write);

} // namespace creel
