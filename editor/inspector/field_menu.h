#pragma once

#include "content/model/schema/schema.h"

class QWidget;

namespace creel {

/// Opens a searchable list of a group's fields under a widget. Those that count in these ways of fishing come
/// first.
void pick_field(QWidget* anchor, std::vector<const Field*> fields, Ways ways,
                const std::function<void(const Field&)>& choose);

} // namespace creel
