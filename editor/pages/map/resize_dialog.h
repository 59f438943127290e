#pragma once

#include "editor/document/document.h"

class QWidget;

namespace creel {

/// Asks for a size, the side that stays and a tile for the new cells, and makes that one undo step.
void ask_to_resize(QWidget* parent, Document& document, const RecordPtr& owner);

} // namespace creel
