#pragma once

#include "editor/document/document.h"

#include <QWidget>

namespace creel {

/// Asks for a language, adds a locale whose id is its code, and selects that.
void ask_to_add_locale(QWidget* parent, Document& document);

} // namespace creel
