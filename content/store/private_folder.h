#pragma once

#include "content/model/findings/failure.h"

#include <QDir>

namespace creel {

/// A path within the project's `.creel/`, which git ignores.
QString private_path(const QDir& project, const QString& name = {});

/// Makes a folder of the project, and those that it is in. A link among them is refused: it would lead a
/// write out of the project, and perhaps onto a disk that a rename cannot reach.
Result<> prepare_folder(const QDir& project, const QString& path);

/// The same for a folder within `.creel/`.
Result<> prepare_private_folder(const QDir& project, const QString& name);

/// Whether the way from the project to the path is free of links.
bool is_inside(const QDir& project, const QString& path);

} // namespace creel
