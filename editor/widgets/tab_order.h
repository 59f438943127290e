#pragma once

#include <QWidget>

namespace creel {

/// The widgets of a window that Tab stops at, as the eye reads them: rows from the top, and columns from the
/// left. `also` is listed even if it is no stop.
QWidgetList tab_stops(QWidget& window, const QWidget* also = nullptr);

/// Makes Tab follow `tab_stops` in every window. Qt's own order is that in which the widgets were made, which
/// scatters a form that is rebuilt, and leads through docks that lie behind others.
void tab_in_reading_order();

} // namespace creel
