#include "editor/pages/map/map_canvas.h"

#include "content/model/edit/acting_edits.h"
#include "content/model/edit/grid_shapes.h"
#include "content/model/edit/map_edits.h"
#include "runtime/language/text.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <map>

namespace creel {
namespace {

Cell nearest_on(const Grid& grid, Cell cell) {
    return {std::clamp(cell.x, 0, grid.width() - 1), std::clamp(cell.y, 0, grid.height() - 1)};
}

void outline(QPainter& painter, Cell from, Cell to, int side, const QColor& colour) {
    const QRectF frame(QPointF(std::min(from.x, to.x), std::min(from.y, to.y)) * side,
                       QPointF(std::max(from.x, to.x) + 1, std::max(from.y, to.y) + 1) * side);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(0, 0, 0, 170), 4));
    painter.drawRect(frame);
    painter.setPen(QPen(colour, 2));
    painter.drawRect(frame);
}

} // namespace

MapCanvas::MapCanvas(Document& document) : document_(document) {
    setObjectName("map_canvas");
    setAccessibleName(tr("Map"));
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
}

void MapCanvas::show_map(const RecordPtr& owner) {
    const bool is_other = !owner || !owner_ || owner->key() != owner_->key();
    const bool is_as_before = std::exchange(owner_, owner) == owner;
    if (std::exchange(content_, document_.content()).is(document_.content()) && is_as_before && drag_) {
        return;
    }
    if (is_other) {
        cursor_ = last_painted_ = std::nullopt;
    }
    cancel();
    if (is_other) {
        fit();
    }
    select_marker(is_other || marker_ >= scene().markers.size() ? std::nullopt : marker_);
}

void MapCanvas::set_tool(Tool tool) {
    tool_ = tool;
    last_painter_ = paints(tool) ? tool : last_painter_;
    cancel();
    Q_EMIT choice_changed();
}

void MapCanvas::set_stamp(Grid stamp) {
    stamp_ = std::move(stamp);
    set_tool(last_painter_);
}

std::optional<Cell> MapCanvas::pointed_at() const {
    return cursor_ && scene().grid.contains(*cursor_) ? cursor_ : std::nullopt;
}

void MapCanvas::point_at(Cell cell) {
    if (is_editable()) {
        move_to(nearest_on(scene().grid, cell));
        reveal(nearest_on(scene().grid, cell));
    }
}

void MapCanvas::select_marker(std::optional<std::size_t> marker) {
    marker_ = marker;
    viewport()->update();
    Q_EMIT choice_changed();
}

void MapCanvas::paint_cells(QPainter& painter) {
    paint_grid(painter, stroke_ && drag_ ? stroke_->result() : scene().grid);
    if (stroke_ && !drag_) {
        painter.setOpacity(0.62);
        paint_grid(painter, stroke_->result(), &scene().grid);
        painter.setOpacity(1);
    }
}

void MapCanvas::paint_on_top(QPainter& painter) {
    if (marker_ && !paints(tool_) && scene().grid.contains(scene().markers.at(*marker_).cell)) {
        const auto cell = scene().markers.at(*marker_).cell;
        outline(painter, cell, cell, side(), QColor(0x62d8ff));
    }
    if (drag_ && (drag_->tool == Tool::picker || drag_->tool == Tool::rectangle)) {
        outline(painter, drag_->from, drag_->to, side(), Qt::white);
    } else if (const auto cell = pointed_at()) {
        const auto size =
            tool_ <= Tool::line && stamp_.width() > 0 ? Cell{stamp_.width(), stamp_.height()} : Cell{1, 1};
        const auto corner = *cell - Cell{size.x / 2, size.y / 2};
        outline(painter, corner, corner + size - Cell{1, 1}, side(), Qt::white);
    }
}

bool MapCanvas::pans(const QMouseEvent& press) const {
    const bool has_nothing_to_move = tool_ == Tool::mover && !scene().marker_at(cell_at(press.pos())) &&
                                     (!marker_ || scene().grid.contains(scene().markers.at(*marker_).cell));
    return press.button() == Qt::MiddleButton ||
           (press.button() == Qt::LeftButton && (space_is_down_ || has_nothing_to_move));
}

void MapCanvas::mousePressEvent(QMouseEvent* event) {
    const auto cell = cell_at(event->pos());
    if (drag_) {
        cancel();
    } else if (pans(*event)) {
        MapView::mousePressEvent(event);
    } else if (event->button() == Qt::RightButton) {
        begin(Tool::picker, cell);
    } else if (event->button() == Qt::LeftButton) {
        const bool joins = tool_ == Tool::brush && event->modifiers().testFlag(Qt::ShiftModifier);
        begin(tool_, joins ? last_painted_.value_or(cell) : cell);
        move_to(cell);
    }
}

void MapCanvas::mouseMoveEvent(QMouseEvent* event) {
    MapView::mouseMoveEvent(event);
    if (const auto cell = cell_at(event->pos()); !is_panning() && cell != cursor_) {
        move_to(cell);
    }
}

void MapCanvas::mouseReleaseEvent(QMouseEvent* event) {
    MapView::mouseReleaseEvent(event);
    end();
}

void MapCanvas::keyPressEvent(QKeyEvent* event) {
    static const std::map<int, Cell> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (const auto arrow = arrows.find(event->key()); arrow != arrows.end()) {
        const auto cell = pointed_at();
        const auto steps = event->modifiers().testFlag(Qt::ShiftModifier) ? 8 : 1;
        point_at(cell ? *cell + Cell{arrow->second.x * steps, arrow->second.y * steps}
                      : cell_at(viewport()->rect().center()));
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        press_enter();
    } else if (event->key() == Qt::Key_Escape || event->matches(QKeySequence::Undo)) {
        cancel();
    } else if (event->key() == Qt::Key_Space) {
        space_is_down_ = true;
    } else {
        MapView::keyPressEvent(event);
    }
}

void MapCanvas::keyReleaseEvent(QKeyEvent* event) {
    space_is_down_ = space_is_down_ && (event->key() != Qt::Key_Space || event->isAutoRepeat());
}

void MapCanvas::focusOutEvent(QFocusEvent* event) {
    space_is_down_ = false;
    MapView::focusOutEvent(event);
}

bool MapCanvas::event(QEvent* event) {
    // During a stroke, undo takes back the stroke, and nothing before it.
    const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (key != nullptr && drag_ && key->matches(QKeySequence::Undo)) {
        event->accept();
        return true;
    }
    return MapView::event(event);
}

bool MapCanvas::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave && !drag_) {
        cursor_.reset();
        update_ghost();
        Q_EMIT pointer_moved();
    }
    return MapView::viewportEvent(event);
}

bool MapCanvas::is_editable() const {
    return !scene().grid.symbols().empty() && !scene().grid.was_cut() && can_repaint(*owner_);
}

void MapCanvas::begin(Tool tool, Cell from) {
    if (!is_editable()) {
        return;
    }
    drag_ = {tool, from, from, {from}};
    stroke_.reset();
    if (paints(tool)) {
        stroke_.emplace(tool, scene().grid, stamp_, from);
    } else if (const auto here = scene().marker_at(from); tool == Tool::mover && here) {
        // Of several on one cell, the one that is selected already.
        select_marker(marker_ && scene().markers.at(*marker_).cell == from ? marker_ : here);
    }
    viewport()->update();
}

void MapCanvas::move_to(Cell cell) {
    cursor_ = cell;
    if (!drag_) {
        update_ghost();
    } else if (const bool has_moved = std::exchange(drag_->to, cell) != cell; stroke_ && has_moved) {
        stroke_->move_to(cell);
    } else if (drag_->tool == Tool::flow && has_moved) {
        const auto steps = line_between(drag_->way.back(), cell);
        drag_->way.insert(drag_->way.end(), steps.begin() + 1, steps.end());
        show_flow(drag_->way);
    } else if (drag_->tool == Tool::mover && marker_) {
        change_scene([&, marker = *marker_](MapScene& scene) {
            scene.markers.at(marker).cell = nearest_on(scene.grid, cell);
        });
    }
    viewport()->update();
    Q_EMIT pointer_moved();
}

void MapCanvas::end() {
    const auto drag = std::exchange(drag_, std::nullopt);
    if (!drag) {
        return;
    }
    if (const auto stroke = std::exchange(stroke_, std::nullopt)) {
        last_painted_ = drag->to;
        if (stroke->result() != scene().grid) {
            document_.apply(repaint_map(document_.content(), owner_->key(), stroke->result(),
                                        {stroke->label(), {owner_->name()}}));
        }
    } else if (drag->tool == Tool::flow) {
        document_.apply(paint_flow(document_.content(), owner_->key(), drag->way));
        cancel();
    } else if (drag->tool == Tool::mover && marker_) {
        const auto marker = scene().markers.at(*marker_);
        document_.apply(assign(document_.content(),
                               std::array{Assignment{owner_->key(), marker.field(), marker.cell}},
                               {phrase("Move %1 of %2"), {marker.name().toStdString(), owner_->name()}}));
    } else if (drag->tool == Tool::block_point && scene().grid.contains(drag->to)) {
        toggle_block_point(drag->to);
    } else if (auto copy = cut_out(scene().grid, drag->from, drag->to);
               drag->tool == Tool::picker && !copy.legend().empty()) {
        set_stamp(std::move(copy));
    }
    update_ghost();
}

void MapCanvas::cancel() {
    drag_.reset();
    change_scene([this](MapScene& scene) { scene.load(document_.content(), owner_); });
    update_ghost();
}

/// A tool that takes two cells takes two presses.
void MapCanvas::press_enter() {
    const auto cell = pointed_at();
    const bool ends = drag_ || tool_ == Tool::brush || tool_ == Tool::fill || tool_ == Tool::block_point;
    if (cell && !drag_) {
        begin(tool_, *cell);
        move_to(*cell);
    }
    if (ends) {
        end();
    }
}

void MapCanvas::show_flow(std::span<const Cell> way) {
    const auto painted = document_.content().with(paint_flow(document_.content(), owner_->key(), way));
    change_scene([&](MapScene& scene) { scene.load(painted, painted.find(owner_->key())); });
}

void MapCanvas::toggle_block_point(Cell cell) {
    const auto here = scene().marker_at(cell);
    if (here && scene().markers.at(*here).type == Marker::Type::block_point) {
        select_marker(std::nullopt);
        document_.apply({owner_->key(), scene().markers.at(*here).field(), std::nullopt});
    } else {
        document_.apply(append_item(document_.content(), owner_->key(), {"map", "block_points"}, cell));
        select_marker(scene().markers.size() - 1);
    }
}

void MapCanvas::update_ghost() {
    stroke_.reset();
    if (const auto cell = pointed_at(); cell && paints(tool_) && is_editable()) {
        stroke_.emplace(tool_, scene().grid, stamp_, *cell);
    }
    viewport()->update();
}

} // namespace creel
