#pragma once

#include "editor/pages/diagram/diagram.h"

#include <QGraphicsView>

namespace creel {

/// Shows a diagram, follows and sets the selection, and reports drags. It edits nothing itself.
class DiagramView : public QGraphicsView {
    Q_OBJECT

public:
    /// What a drag from a node looks like. Shift makes a move a line.
    enum class Drag : std::uint8_t { none, move, line };

    explicit DiagramView(Document& document);

    const Diagram& diagram() const { return diagram_; }
    void show_diagram(Diagram diagram);
    void set_drag(Drag drag) { drag_ = drag; }
    /// Fits the width again, as it does until the user zooms.
    void fit();

Q_SIGNALS:
    /// `onto` has no kind if no other node is there.
    void dropped(const creel::RecordKey& key, QPointF at, const creel::RecordKey& onto, bool as_line);
    /// By Shift and an arrow key.
    void nudged(const creel::RecordKey& key, QPoint direction);
    void ground_double_clicked(QPointF at);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Hold {
        RecordKey key;
        QPointF from;
        QPointF at;
        bool as_line = false;
        bool has_moved = false;
    };

    void zoom(double steps);
    void reveal_selection();
    void select_towards(QPoint direction);

    Document& document_;
    Diagram diagram_;
    Drag drag_ = Drag::move;
    std::optional<Hold> hold_;
    bool is_zoomed_ = false;
};

} // namespace creel
