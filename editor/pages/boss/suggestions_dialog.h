#pragma once

#include "editor/document/document.h"

#include <QWidget>

namespace creel {

/// Offers the smallest edits that mend a boss, and makes the one that is chosen.
void offer_suggestions(QWidget* parent, Document& document, const RecordKey& boss);

} // namespace creel
