#pragma once

#include "editor/document/document.h"

#include <QWidget>

namespace creel {

/// Searches for maps that meet a boss's brief, and gives it the one that is chosen. The boss must be free of
/// errors in use.
void ask_to_generate(QWidget* parent, Document& document, const RecordPtr& boss);

} // namespace creel
