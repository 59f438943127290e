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
    const auto place = [&window](QDockWidget* dock, Qt::DockWidgetArea area, QDockWidget* behind = nullptr) {
        dock->setFloating(false);
        window.removeDockWidget(dock);
        window.addDockWidget(area, dock);
        if (behind != nullptr) {
            window.tabifyDockWidget(behind, dock);
        }
        dock->show();
    };
    window.setCorner(Qt::BottomLeftCorner, is_testing ? Qt::BottomDockWidgetArea : Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    place(project, Qt::LeftDockWidgetArea);
    place(player, Qt::RightDockWidgetArea);
    place(inspector, Qt::RightDockWidgetArea, is_testing || is_small ? player : nullptr);
    place(problems, Qt::BottomDockWidgetArea);
    for (const auto* name : {"timeline_dock", "playtests_dock", "live_dock", "history_dock"}) {
        place(docks.at(name), Qt::BottomDockWidgetArea, problems);
    }
    (is_testing ? docks.at("timeline_dock") : problems)->raise();
    (is_testing ? player : inspector)->raise();
    const int side = is_small ? 280 : std::max(350, window.width() / (is_testing ? 3 : 4));
    window.resizeDocks({project, player}, {is_small ? 160 : is_testing ? 180 : 215, side}, Qt::Horizontal);
    if (!is_testing && !is_small) {
        window.resizeDocks({player, inspector}, {window.height() * 2 / 5, window.height() * 3 / 5},
                           Qt::Vertical);
    }
    window.resizeDocks({problems}, {window.height() / (is_testing ? 3 : 6)}, Qt::Vertical);
}

} // namespace creel
