#pragma once

#include "editor/document/document.h"

class QMainWindow;

namespace creel {

/// Ctrl+K: searches every record, and every enabled entry of the window's menus.
void open_command_palette(QMainWindow& window, Document& document);

} // namespace creel
