#pragma once

#include "editor/document/document.h"

class QWidget;

namespace creel {

/// Shows what a Tiled map would change, and imports it as one undo step. Without a path, it asks for one.
void import_map_file(Document& document, QWidget* parent, QString path = {});

/// Writes the map that is being worked on for Tiled. Gives the file, or nothing.
QString export_map_file(Document& document, QWidget* parent);

} // namespace creel
