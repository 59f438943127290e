#pragma once

#include <QStringList>

class QMimeData;

namespace creel {

enum class FileSort : std::uint8_t { project, map, replay, table };

/// By its name. Tables come under many, so it is one unless it is something else.
FileSort sort_of_file(const QString& path);

/// The files of this machine among what is dragged.
QStringList dropped_paths(const QMimeData& dragged);

} // namespace creel
