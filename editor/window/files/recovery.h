#pragma once

#include "editor/document/autosaver.h"

class QWidget;

namespace creel {

/// Offers back the edits that editors of this project left unsaved when they died. Each set is one undo step.
void offer_recovery(QWidget& window, Document& document, Autosaver& autosaver);

} // namespace creel
