#pragma once

#include "content/model/record.h"

#include <QIcon>

namespace creel {

/// An icon from this folder's CMakeLists.txt. It is drawn in the text colour of whichever theme is applied.
QIcon icon(std::string_view name);
QIcon severity_icon(Severity severity);
QIcon success_icon();

/// A fish's or a tile's picture, or else the icon of the record's kind.
QIcon record_icon(const Record& record);

} // namespace creel
