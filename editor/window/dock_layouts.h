#pragma once

#include <QString>

#include <map>

class QDockWidget;
class QMainWindow;

namespace creel {

enum class DockLayout : std::uint8_t { designing, testing };

/// Puts every dock in its place. They go by their object names. In a small window, more of them share one.
void arrange_docks(QMainWindow& window, const std::map<QString, QDockWidget*>& docks, DockLayout layout);

} // namespace creel
