#pragma once

#include "editor/document/document.h"

#include <QWidget>

namespace creel {

// Each asks what it needs to, makes one undo step, and selects what it made.
void ask_to_add(QWidget* parent, Document& document, const Kind& kind);
void ask_to_duplicate(QWidget* parent, Document& document, const RecordKey& key);

/// Shows what uses the records first.
void ask_to_delete(QWidget* parent, Document& document, std::span<const RecordKey> keys);

/// Rename, duplicate and delete, in that order, for whichever record is selected.
QList<QAction*> record_actions(QWidget* owner, Document& document);

} // namespace creel
