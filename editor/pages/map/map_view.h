#pragma once

#include "editor/pages/map/map_scene.h"
#include "editor/pages/map/tile_painter.h"

#include <QAbstractScrollArea>

namespace creel {

/// Shows a map, and zooms and pans it. Until it is zoomed or panned, it keeps the whole map in view.
class MapView : public QAbstractScrollArea {
    Q_OBJECT

public:
    MapView();

    const MapScene& scene() const { return scene_; }
    void change_scene(const std::function<void(MapScene&)>& change);

    /// A cell's side, in pixels.
    int side() const { return side_; }
    void zoom(int steps);
    void fit();
    /// Fits these cells, and goes on fitting them as the view is resized. None is the whole map.
    void fit_to(const QRect& cells);
    /// Pans only as far as it must.
    void reveal(Cell cell);

    /// These two are in the viewport's pixels, and work off the map too.
    Cell cell_at(QPoint point) const;
    QRect rect_of(Cell cell) const {
        return {origin() + (QPoint(cell.x, cell.y) * side_), QSize(side_, side_)};
    }

protected:
    /// The painter's origin is the map's corner.
    virtual void paint_cells(QPainter& painter);
    virtual void paint_on_top(QPainter& /*painter*/) {}
    void paint_grid(QPainter& painter, const Grid& grid, const Grid* except = nullptr);
    virtual bool pans(const QMouseEvent& press) const;
    bool is_panning() const { return grabbed_.has_value(); }

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    QPoint origin() const;
    void zoom_about(QPoint fixed, int steps);
    /// The scroll bars hold the pixel of the map that is in the middle of the view.
    void look_at(QPoint middle);
    QPoint looked_at() const;

    MapScene scene_;
    TilePainter tiles_;
    int side_ = 32;
    bool fits_ = true;
    QRect fitted_;
    int wheel_rest_ = 0;
    /// The pixel of the map that is being dragged.
    std::optional<QPoint> grabbed_;
};

} // namespace creel
