#include "editor/pages/diagram/diagram_painter.h"

#include "editor/widgets/icons.h"
#include "editor/widgets/theme.h"

#include <QPainter>
#include <QPainterPath>
#include <QPalette>

#include <cmath>

namespace creel {
namespace {

void paint_ground(QPainter& painter, const QPalette& palette, const Diagram& diagram, const QRectF& exposed) {
    for (const auto& band : diagram.bands) {
        painter.fillRect(QRectF(exposed.left(), band.top(), exposed.width(), band.height()),
                         with_alpha(palette.text().color(), 12));
    }
    painter.setPen(QPen(with_alpha(palette.text().color(), 28), 0));
    if (const auto cell = diagram.cell; !cell.isEmpty()) {
        for (auto column = qFloor(exposed.left() / cell.width()); column * cell.width() <= exposed.right();
             ++column) {
            painter.drawLine(
                QLineF(column * cell.width(), exposed.top(), column * cell.width(), exposed.bottom()));
        }
        for (auto row = qFloor(exposed.top() / cell.height()); row * cell.height() <= exposed.bottom();
             ++row) {
            painter.drawLine(
                QLineF(exposed.left(), row * cell.height(), exposed.right(), row * cell.height()));
        }
    }
    painter.setPen(muted_colour());
    for (const auto& [box, text] : diagram.labels) {
        painter.drawText(box, Qt::AlignCenter, text);
    }
}

/// Sideways where the boxes stand apart, and otherwise down; round the left where others may stand between
/// them.
QPainterPath curve_between(const QRectF& from, const QRectF& to, bool flows_down) {
    const auto curve = [](QPointF start, QPointF leaving, QPointF arriving, QPointF end) {
        QPainterPath path(start);
        path.cubicTo(start + leaving, end - arriving, end);
        return path;
    };
    const auto middle_of = [](const QRectF& box, qreal x) { return QPointF(x, box.center().y()); };
    if (to.top() > from.bottom() &&
        (flows_down || (to.left() == from.left() && to.top() - from.bottom() < from.height()))) {
        const QPointF pull(0, std::min(40.0, (to.top() - from.bottom()) / 2));
        return curve({from.center().x(), from.bottom()}, pull, pull, {to.center().x(), to.top()});
    }
    if (to.left() > from.right()) {
        const QPointF pull((to.left() - from.right()) / 2, 0);
        return curve(middle_of(from, from.right()), pull, pull, middle_of(to, to.left()));
    }
    return curve(middle_of(from, from.left()), {-22, 0}, {22, 0}, middle_of(to, to.left()));
}

void paint_link(QPainter& painter, const Diagram& diagram, const Diagram::Link& link, const QColor& colour) {
    const auto& from = diagram.nodes[link.from].box;
    const auto& to = diagram.nodes[link.to].box;
    if (!link.has_arrow) {
        painter.setPen(QPen(colour, 4));
        painter.drawLine(from.center(), to.center());
        return;
    }
    const auto path = curve_between(from, to, diagram.bands.empty());
    painter.strokePath(path, QPen(colour, 1.5));
    painter.save();
    painter.translate(path.currentPosition());
    painter.rotate(-path.angleAtPercent(0.99));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({{0, 0}, {-7, -4}, {-7, 4}}));
    painter.restore();
}

} // namespace

void paint_diagram(QPainter& painter, const QPalette& palette, const Diagram& diagram, const QRectF& exposed,
                   const RecordKey& selected) {
    paint_ground(painter, palette, diagram, exposed);
    for (const auto& link : diagram.links) {
        const auto& from = diagram.nodes[link.from];
        const auto& to = diagram.nodes[link.to];
        if (exposed.intersects((from.box | to.box).adjusted(-24, 0, 0, 0))) {
            const bool stands_out = selected.kind != nullptr && (from.key == selected || to.key == selected);
            paint_link(painter, diagram, link,
                       stands_out ? palette.highlight().color() : with_alpha(muted_colour(), 170));
        }
    }
    for (const auto& node : diagram.nodes) {
        if (exposed.intersects(node.box.adjusted(-8, -8, 8, 8))) {
            paint_node(painter, palette, node, node.key.kind != nullptr && node.key == selected);
        }
    }
}

void paint_node(QPainter& painter, const QPalette& palette, const Diagram::Node& node, bool is_selected) {
    constexpr int icon_side = 14;
    const auto alarm = severity_colour(Severity::error);
    painter.setPen(is_selected    ? QPen(palette.highlight(), 2.5)
                   : node.is_lost ? QPen(alarm, 1.5, Qt::DashLine)
                                  : QPen(muted_colour(), 1));
    painter.setBrush(node.key.kind != nullptr ? palette.window() : palette.base());
    painter.drawRoundedRect(node.box, 6, 6);
    if (node.is_lost) {
        painter.setBrush(with_alpha(alarm, 45));
        painter.drawRoundedRect(node.box, 6, 6);
    }

    const auto usual = painter.font();
    auto words = node.box.adjusted(7, 3, -5, -3);
    const QRectF first_line(
        words.topLeft(),
        QSizeF(words.width(), node.facts.isEmpty() ? words.height() : painter.fontMetrics().height()));
    const auto indent = node.icon.empty() ? 0 : icon_side + 4;
    if (!node.icon.empty()) {
        icon(node.icon).paint(&painter,
                              QRectF(first_line.topLeft(), QSizeF(icon_side, first_line.height())).toRect());
    }
    auto font = usual;
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(palette.text().color());
    painter.drawText(first_line.adjusted(indent, 0, 0, 0), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(node.title.simplified(), Qt::ElideRight,
                                                      qRound(words.width()) - indent));

    font = usual;
    font.setPointSizeF(usual.pointSizeF() * 0.88);
    painter.setFont(font);
    painter.setPen(muted_colour());
    words.setTop(first_line.bottom());
    for (const auto& line : node.facts.split('\n')) {
        painter.drawText(words, Qt::AlignTop,
                         painter.fontMetrics().elidedText(line, Qt::ElideRight, qRound(words.width())));
        words.setTop(words.top() + painter.fontMetrics().height());
    }
    painter.setFont(usual);
    if (node.severity) {
        severity_icon(*node.severity)
            .paint(&painter, QRectF(node.box.topRight() - QPointF(10, 6), QSizeF(16, 16)).toRect());
    }
}

} // namespace creel
