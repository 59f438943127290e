#include "editor/window/dock_layouts.h"

#include <QDockWidget>
#include <QMainWindow>

namespace creel {

void arrange_docks(QMainWindow& window, const std::map<QString, QDockWidget*>& docks, DockLayout layout) {
    const bool is_testing = layout == DockLayout::testing;
    const bool is_small = window.height() < 620 || window.width() < 1100;
    auto* project = docks.at("project_dock");
    auto* player = docks.at("player_dock");
    auto* inspector = docks.at("inspector_dock");
    auto* problems = docks.at("problems_dock");
    for (const auto& [name, dock] : docks) {
        dock->setFloating(false);
        window.removeDockWidget(dock);
    }
    const auto place = [&window](QDockWidget* dock, Qt::DockWidgetArea area, QDockWidget* behind = nullptr) {
        window.addDockWidget(area, dock);
        if (behind != nullptr) {
            window.tabifyDockWidget(behind, dock);
        }
        dock->show();
    };
    window.setCorner(Qt::BottomLeftCorner,
                     is_testing && !is_small ? Qt::BottomDockWidgetArea : Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    place(project, is_small ? Qt::RightDockWidgetArea : Qt::LeftDockWidgetArea);
    place(player, Qt::RightDockWidgetArea, is_small ? project : nullptr);
    place(inspector, Qt::RightDockWidgetArea, is_testing || is_small ? player : nullptr);
    place(problems, Qt::BottomDockWidgetArea);
    for (const auto* name : {"timeline_dock", "playtests_dock", "live_dock", "history_dock"}) {
        place(docks.at(name), Qt::BottomDockWidgetArea, problems);
    }
    (is_testing ? docks.at("timeline_dock") : problems)->raise();
    (is_testing ? player : is_small ? project : inspector)->raise();
    window.resizeDocks({problems}, {window.height() / (is_testing ? 3 : 6)}, Qt::Vertical);
    if (is_small) {
        window.resizeDocks({player}, {300}, Qt::Horizontal);
        // The page needs the height. The status bar still counts the problems.
        for (auto* dock :
             is_testing ? QList<QDockWidget*>() : window.tabifiedDockWidgets(problems) << problems) {
            dock->hide();
        }
        return;
    }
    window.resizeDocks({project, player}, {215, std::max(350, window.width() / (is_testing ? 3 : 4))},
                       Qt::Horizontal);
    if (!is_testing) {
        window.resizeDocks({player, inspector}, {window.height() * 2 / 5, window.height() * 3 / 5},
                           Qt::Vertical);
    }
}

} // namespace creel
