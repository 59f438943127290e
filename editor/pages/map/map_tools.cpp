#include "editor/pages/map/map_tools.h"

#include "content/model/edit/grid_shapes.h"
#include "editor/pages/map/map_canvas.h"
#include "editor/widgets/widgets.h"

#include <QActionGroup>
#include <QLayout>

#include <array>
#include <tuple>

namespace creel {

MapTools::MapTools(MapCanvas& canvas, QWidget& page) : canvas_(canvas), page_(page) {
    setOrientation(Qt::Vertical);
    setIconSize({16, 16});
    layout()->setSpacing(0);

    auto* tools = new QActionGroup(this);
    for (const auto& [tool, icon_name, text, key] :
         {std::tuple{Tool::brush, "brush", tr("Brush"), Qt::Key_B},
          {Tool::line, "slash-lg", tr("Line"), Qt::Key_L},
          {Tool::rectangle, "square", tr("Rectangle"), Qt::Key_R},
          {Tool::fill, "paint-bucket", tr("Fill"), Qt::Key_F},
          {Tool::flow, "wind", tr("Paint flow"), Qt::Key_W},
          {Tool::picker, "eyedropper", tr("Pick a tile, or copy a stamp"), Qt::Key_I},
          {Tool::mover, "arrows-move", tr("Move markers"), Qt::Key_M},
          {Tool::block_point, "cone-striped", tr("Add or remove block points"), Qt::Key_P}}) {
        tools->addAction(add(icon_name, text, key, [&canvas, chosen = tool] { canvas.set_tool(chosen); }))
            ->setCheckable(true);
    }
    const auto follow = [tools, &canvas] {
        tools->actions().at(static_cast<int>(canvas.tool()))->setChecked(true);
    };
    connect(&canvas, &MapCanvas::choice_changed, this, follow);
    follow();

    addSeparator();
    for (auto* action : {add("symmetry-vertical", tr("Flip the stamp left to right"), Qt::Key_X,
                             [&canvas] { canvas.set_stamp(mirrored(canvas.stamp(), true)); }),
                         add("symmetry-horizontal", tr("Flip the stamp top to bottom"), Qt::Key_Y,
                             [&canvas] { canvas.set_stamp(mirrored(canvas.stamp(), false)); }),
                         add("arrow-clockwise", tr("Turn the stamp"), Qt::Key_Z,
                             [&canvas] { canvas.set_stamp(turned(canvas.stamp())); })}) {
        connect(&canvas, &MapCanvas::choice_changed, action,
                [action, &canvas] { action->setEnabled(canvas.stamp().symbols().size() > 1); });
    }

    addSeparator();
    add("zoom-in", tr("Zoom in"), Qt::Key_Plus, [&canvas] {
        canvas.zoom(1);
    })->setShortcuts({Qt::Key_Plus, Qt::Key_Equal, Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    add("zoom-out", tr("Zoom out"), Qt::Key_Minus, [&canvas] {
        canvas.zoom(-1);
    })->setShortcuts({Qt::Key_Minus, Qt::CTRL | Qt::Key_Minus});
    add("arrows-fullscreen", tr("Fit the map"), Qt::Key_0, [&canvas] {
        canvas.fit();
    })->setShortcuts({Qt::Key_0, Qt::CTRL | Qt::Key_0});
}

QString MapTools::advice() const {
    const std::array advice{tr("Drag to paint. Right-drag copies a stamp."),
                            tr("Drag from one end to the other."),
                            tr("Drag from corner to corner."),
                            tr("Click to fill all that joins the cell."),
                            tr("Drag the way that the water flows. Click to still it."),
                            tr("Click to pick a tile. Drag to copy a stamp."),
                            tr("Drag a marker to move it, or the map to pan."),
                            tr("Click to add a block point, or to remove one.")};
    return advice.at(static_cast<std::size_t>(canvas_.tool()));
}

QAction* MapTools::add(const char* icon_name, const QString& text, const QKeySequence& keys,
                       const std::function<void()>& run) {
    auto* action = local_action(&page_, icon_name, text, keys, [this, run] {
        run();
        canvas_.setFocus();
    });
    addAction(action);
    widgetForAction(action)->setObjectName(icon_name);
    return action;
}

} // namespace creel
