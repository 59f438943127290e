#include "editor/pages/map/map_view.h"

#include "editor/pages/map/map_marks.h"

#include <QPainter>
#include <QScrollBar>
#include <QWheelEvent>

#include <algorithm>
#include <array>
#include <cmath>

namespace creel {
namespace {

constexpr std::array zoom_levels{1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128};
constexpr int largest_fit = 72;
constexpr int map_margin = 10;

} // namespace

MapView::MapView() {
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void MapView::change_scene(const std::function<void(MapScene&)>& change) {
    const QSize before(scene_.grid.width(), scene_.grid.height());
    change(scene_);
    if (before != QSize(scene_.grid.width(), scene_.grid.height())) {
        fit();
    }
    viewport()->update();
}

void MapView::zoom(int steps) {
    zoom_about(viewport()->rect().center(), steps);
}

void MapView::fit() {
    fit_to({});
}

void MapView::fit_to(const QRect& cells) {
    const auto room = viewport()->size() - QSize(2 * map_margin, 2 * map_margin);
    const auto shown = cells.isEmpty() ? QRect(0, 0, scene_.grid.width(), scene_.grid.height()) : cells;
    side_ = std::clamp(
        std::min(room.width() / std::max(1, shown.width()), room.height() / std::max(1, shown.height())), 1,
        largest_fit);
    look_at(((2 * shown.topLeft()) + QPoint(shown.width(), shown.height())) * side_ / 2);
    fitted_ = cells;
    fits_ = true;
}

void MapView::reveal(Cell cell) {
    const auto wanted = rect_of(cell);
    const auto seen = viewport()->rect();
    const QPoint shift(std::min(0, wanted.left() - seen.left()) + std::max(0, wanted.right() - seen.right()),
                       std::min(0, wanted.top() - seen.top()) + std::max(0, wanted.bottom() - seen.bottom()));
    if (!shift.isNull()) {
        look_at(looked_at() + shift);
    }
}

Cell MapView::cell_at(QPoint point) const {
    const auto place = QPointF(point - origin()) / side_;
    return {static_cast<int>(std::floor(place.x())), static_cast<int>(std::floor(place.y()))};
}

void MapView::paint_cells(QPainter& painter) {
    paint_grid(painter, scene_.grid);
}

void MapView::paint_grid(QPainter& painter, const Grid& grid, const Grid* except) {
    const auto first = cell_at({0, 0});
    const auto last = cell_at(viewport()->rect().bottomRight());
    const auto cells =
        QRect(QPoint(first.x, first.y), QPoint(last.x, last.y)) & QRect(0, 0, grid.width(), grid.height());
    tiles_.paint(painter, scene_, grid, side_, cells, except);
}

bool MapView::pans(const QMouseEvent& /*press*/) const {
    return true;
}

void MapView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.translate(origin());
    // It shows through where a ragged row has no cells.
    const QRect whole(0, 0, scene_.grid.width() * side_, scene_.grid.height() * side_);
    painter.fillRect(whole & viewport()->rect().translated(-origin()), palette().mid());
    paint_cells(painter);
    paint_traffic(painter, scene_, side_);
    painter.setRenderHint(QPainter::Antialiasing);
    paint_shades(painter, scene_, side_);
    paint_blocks(painter, scene_, side_);
    paint_markers(painter, scene_, side_);
    paint_path(painter, scene_, side_);
    paint_faults(painter, scene_, side_);
    paint_on_top(painter);
}

void MapView::resizeEvent(QResizeEvent* /*event*/) {
    if (fits_) {
        fit_to(fitted_);
    }
}

void MapView::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        const auto turn = event->angleDelta() / 2;
        look_at(looked_at() - (event->modifiers().testFlag(Qt::ShiftModifier) ? turn.transposed() : turn));
        return;
    }
    // A touchpad sends a notch in many small parts.
    wheel_rest_ += event->angleDelta().y();
    zoom_about(event->position().toPoint(), wheel_rest_ / QWheelEvent::DefaultDeltasPerStep);
    wheel_rest_ %= QWheelEvent::DefaultDeltasPerStep;
}

void MapView::mousePressEvent(QMouseEvent* event) {
    if (pans(*event)) {
        grabbed_ = event->pos() - origin();
        viewport()->setCursor(Qt::ClosedHandCursor);
    }
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    if (grabbed_) {
        look_at(*grabbed_ + viewport()->rect().center() - event->pos());
    }
}

void MapView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    grabbed_.reset();
    viewport()->unsetCursor();
}

void MapView::scrollContentsBy(int /*dx*/, int /*dy*/) {
    fits_ = false;
    viewport()->update();
}

QPoint MapView::origin() const {
    return viewport()->rect().center() - looked_at();
}

void MapView::zoom_about(QPoint fixed, int steps) {
    if (steps == 0) {
        return;
    }
    const auto place = QPointF(fixed - origin()) / side_;
    const auto level = steps > 0
                           ? std::ranges::upper_bound(zoom_levels, side_) - zoom_levels.begin() + steps - 1
                           : std::ranges::lower_bound(zoom_levels, side_) - zoom_levels.begin() + steps;
    side_ = zoom_levels.at(
        static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(level, 0, std::ssize(zoom_levels) - 1)));
    look_at((place * side_).toPoint() + viewport()->rect().center() - fixed);
}

void MapView::look_at(QPoint middle) {
    const auto set_up = [this](QScrollBar& bar, int cells, int page, int value) {
        bar.setRange(0, cells * side_);
        bar.setPageStep(page);
        bar.setSingleStep(std::max(side_, 16));
        bar.setValue(value);
    };
    set_up(*horizontalScrollBar(), scene_.grid.width(), viewport()->width(), middle.x());
    set_up(*verticalScrollBar(), scene_.grid.height(), viewport()->height(), middle.y());
    fits_ = false;
    viewport()->update();
}

QPoint MapView::looked_at() const {
    return {horizontalScrollBar()->value(), verticalScrollBar()->value()};
}

} // namespace creel
