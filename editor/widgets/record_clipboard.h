#pragma once

#include "editor/document/document.h"

class QAction;
class QWidget;

namespace creel {

/// Copy and paste, in that order. They take the selected records with all that they use, also to another
/// project's window.
QList<QAction*> clipboard_actions(QWidget* owner, Document& document);

} // namespace creel
