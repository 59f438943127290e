#include "editor/widgets/menus.h"

#include "editor/widgets/icons.h"
#include "runtime/language/text.h"

#include <QAction>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace creel {

QAction* add_command(QMenu& menu, std::string_view icon_name, const QString& text,
                     const QKeySequence& shortcut, const std::function<void()>& run) {
    auto* action = menu.addAction(icon_name.empty() ? QIcon() : icon(icon_name), text);
    action->setObjectName(to_qt(icon_name));
    action->setShortcut(shortcut);
    if (!shortcut.isEmpty()) {
        action->setToolTip(
            QStringLiteral("%1 (%2)").arg(action->toolTip(), shortcut.toString(QKeySequence::NativeText)));
    }
    QObject::connect(action, &QAction::triggered, &menu, run);
    return action;
}

void add_with_words(QToolBar& bar, QAction* action) {
    bar.addAction(action);
    qobject_cast<QToolButton*>(bar.widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

} // namespace creel
