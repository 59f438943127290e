#pragma once

#include "editor/document/document.h"

#include <QWidget>

namespace creel {

/// Opens a menu of the ready-made switches under a widget. The one that is chosen is added, and gone to.
void offer_switches(QWidget* anchor, Document& document, const RecordKey& owner);

} // namespace creel
