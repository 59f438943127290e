#pragma once

#include <QKeySequence>

#include <functional>
#include <string_view>

class QAction;
class QMenu;
class QToolBar;

namespace creel {

/// Adds a menu's entry, named after its icon. Ctrl+K finds it too.
QAction* add_command(QMenu& menu, std::string_view icon_name, const QString& text,
                     const QKeySequence& shortcut, const std::function<void()>& run);

/// Adds a tool button that shows its words beside its icon.
void add_with_words(QToolBar& bar, QAction* action);

} // namespace creel
