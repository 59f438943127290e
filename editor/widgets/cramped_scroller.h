#pragma once

class QWidget;

namespace creel {

/// Holds a widget, and scrolls only where there is less room than that needs at the least. So a small screen
/// never has a window that is larger than itself.
QWidget* scrolling_if_cramped(QWidget* content);

} // namespace creel
