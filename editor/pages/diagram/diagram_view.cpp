#include "editor/pages/diagram/diagram_view.h"

#include "editor/pages/diagram/diagram_painter.h"
#include "editor/widgets/widgets.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

#include <cmath>

namespace creel {

DiagramView::DiagramView(Document& document) : document_(document) {
    setScene(new QGraphicsScene(this));
    setFrameShape(NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setAlignment(Qt::AlignTop | Qt::AlignHCenter);
    setViewportUpdateMode(FullViewportUpdate);
    setTransformationAnchor(AnchorUnderMouse);
    setDragMode(ScrollHandDrag);
    connect(&document, &Document::selection_changed, this, &DiagramView::reveal_selection);
}

void DiagramView::show_diagram(Diagram diagram) {
    const bool had_selection = diagram_.node_of(document_.selection().record) != nullptr;
    diagram_ = std::move(diagram);
    diagram_.mark(document_);
    setSceneRect(diagram_.bounds);
    if (!is_zoomed_) {
        fit();
    }
    if (!had_selection) {
        reveal_selection();
    }
    viewport()->update();
}

void DiagramView::fit() {
    constexpr double least = 0.8;
    is_zoomed_ = false;
    const auto room = maximumViewportSize().width() - verticalScrollBar()->sizeHint().width() - 4;
    const auto scale = std::clamp(room / std::max(1.0, diagram_.bounds.width()), least, 1.0);
    if (const auto fitted = QTransform::fromScale(scale, scale); fitted != transform()) {
        setTransformationAnchor(NoAnchor);
        setTransform(fitted);
        setTransformationAnchor(AnchorUnderMouse);
    }
}

void DiagramView::drawBackground(QPainter* painter, const QRectF& exposed) {
    painter->setFont(font());
    paint_diagram(*painter, palette(), diagram_, exposed, document_.selection().record);
    const auto* held = hold_ && hold_->has_moved ? diagram_.node_of(hold_->key) : nullptr;
    if (!hold_ || held == nullptr) {
        return;
    }
    painter->setBrush(Qt::NoBrush);
    painter->setPen(QPen(palette().highlight(), 3, Qt::DashLine));
    if (const auto* target = diagram_.node_at(hold_->at); target != nullptr && target != held) {
        painter->drawRoundedRect(target->box.adjusted(-4, -4, 4, 4), 8, 8);
    }
    if (hold_->as_line) {
        painter->drawLine(held->box.center(), hold_->at);
        return;
    }
    auto ghost = *held;
    ghost.box.translate(hold_->at - hold_->from);
    painter->setOpacity(0.7);
    paint_node(*painter, palette(), ghost, true);
    painter->setOpacity(1);
}

bool DiagramView::viewportEvent(QEvent* event) {
    const auto* help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr;
    if (help == nullptr) {
        return QGraphicsView::viewportEvent(event);
    }
    const auto* node = diagram_.node_at(mapToScene(help->pos()));
    QToolTip::showText(help->globalPos(),
                       node != nullptr ? plain_tooltip(node->tooltip.trimmed()) : QString(), this);
    return true;
}

void DiagramView::mousePressEvent(QMouseEvent* event) {
    const auto at = mapToScene(event->pos());
    const auto* node = diagram_.node_at(at);
    if (node == nullptr) {
        QGraphicsView::mousePressEvent(event);
        return;
    }
    const auto key = node->key;
    if (event->button() == Qt::LeftButton) {
        hold_ = {key, at, at, drag_ == Drag::line || event->modifiers().testFlag(Qt::ShiftModifier)};
    }
    document_.select({.record = key});
}

void DiagramView::mouseMoveEvent(QMouseEvent* event) {
    if (!hold_) {
        QGraphicsView::mouseMoveEvent(event);
        return;
    }
    hold_->at = mapToScene(event->pos());
    hold_->has_moved =
        drag_ != Drag::none &&
        (hold_->has_moved || (hold_->at - hold_->from).manhattanLength() > QApplication::startDragDistance());
    if (hold_->has_moved) {
        ensureVisible(QRectF(hold_->at, QSizeF(1, 1)), 12, 12);
    }
    viewport()->update();
}

void DiagramView::mouseReleaseEvent(QMouseEvent* event) {
    QGraphicsView::mouseReleaseEvent(event);
    if (const auto hold = std::exchange(hold_, std::nullopt); hold && hold->has_moved) {
        const auto* onto = diagram_.node_at(hold->at);
        viewport()->update();
        Q_EMIT dropped(hold->key, hold->at,
                       onto != nullptr && onto->key != hold->key ? RecordKey(onto->key) : RecordKey(),
                       hold->as_line);
    }
}

void DiagramView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const auto at = mapToScene(event->pos()); diagram_.node_at(at) == nullptr) {
        Q_EMIT ground_double_clicked(at);
    } else {
        mousePressEvent(event);
    }
}

void DiagramView::keyPressEvent(QKeyEvent* event) {
    const auto key = event->key();
    const QPoint direction(static_cast<int>(key == Qt::Key_Right) - static_cast<int>(key == Qt::Key_Left),
                           static_cast<int>(key == Qt::Key_Down) - static_cast<int>(key == Qt::Key_Up));
    if (key == Qt::Key_Escape && hold_) {
        hold_.reset();
        viewport()->update();
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Minus ? -1 : 1);
        reveal_selection();
    } else if (key == Qt::Key_0) {
        fit();
    } else if (direction.isNull()) {
        QGraphicsView::keyPressEvent(event);
    } else if (!event->modifiers().testFlag(Qt::ShiftModifier)) {
        select_towards(direction);
    } else if (const auto selected = document_.selection().record; diagram_.node_of(selected) != nullptr) {
        Q_EMIT nudged(selected, direction);
    }
}

void DiagramView::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QGraphicsView::wheelEvent(event);
        return;
    }
    zoom(event->angleDelta().y() / 120.0);
}

void DiagramView::zoom(double steps) {
    is_zoomed_ = true;
    const auto scale = std::clamp(transform().m11() * std::pow(1.2, steps), 0.2, 3.0);
    setTransform(QTransform::fromScale(scale, scale));
}

void DiagramView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (!is_zoomed_) {
        fit();
    }
}

void DiagramView::reveal_selection() {
    if (const auto* node = diagram_.node_of(document_.selection().record); node != nullptr && !hold_) {
        ensureVisible(node->box, 20, 20);
    }
    viewport()->update();
}

void DiagramView::select_towards(QPoint direction) {
    const auto* current = diagram_.node_of(document_.selection().record);
    const Diagram::Node* best = nullptr;
    auto least = std::numeric_limits<double>::infinity();
    for (const auto& node : diagram_.nodes) {
        const auto offset =
            current != nullptr ? node.box.center() - current->box.center() : QPointF(direction);
        const auto ahead = QPointF::dotProduct(offset, direction);
        // Straight ahead is nearer than aside.
        if (const auto distance = (3 * offset.manhattanLength()) - (2 * ahead);
            node.key.kind != nullptr && ahead > 0 && distance < least) {
            best = &node;
            least = distance;
        }
    }
    if (best != nullptr) {
        document_.select({.record = best->key});
    }
}

} // namespace creel
