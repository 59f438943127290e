#include "editor/pages/map/map_marks.h"

#include "content/model/kinds/tile_map.h"
#include "runtime/language/text.h"
#include "runtime/scene/art/board_art.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace creel {
namespace {

constexpr QRgb ink = 0x10202c;

QPointF middle_of(Cell cell, int side) {
    return {(cell.x + 0.5) * side, (cell.y + 0.5) * side};
}

QRectF box_of(Cell cell, int side) {
    return {QPointF(cell.x, cell.y) * side, QSizeF(side, side)};
}

void write_in(QPainter& painter, const QRectF& box, const QString& text, double size) {
    auto font = painter.font();
    font.setBold(true);
    font.setPixelSize(std::max(1, static_cast<int>(size)));
    painter.setFont(font);
    painter.setPen(ink);
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
}

/// In a square from −10 to 10.
void paint_badge(QPainter& painter, const Marker& marker, bool locked) {
    const QRectF box(-9, -9, 18, 18);
    painter.setPen(QPen(QColor(ink), 1.4));
    if (marker.type == Marker::Type::block_point) {
        painter.setBrush(QColor(locked ? 0x9aa5ae : block_colour.rgb));
        painter.drawRoundedRect(box, 3, 3);
        write_in(painter, box, to_qt(block_point_name(marker.point)), 13);
        return;
    }
    painter.setBrush(QColor(marker.type == Marker::Type::angler  ? angler_colour.rgb
                            : marker.type == Marker::Type::start ? 0x9df0c0
                                                                 : 0xffffff));
    painter.drawEllipse(box);
    if (marker.type == Marker::Type::centre) {
        painter.drawEllipse(QPointF(), 3.6, 3.6);
        painter.drawLines({QLineF(-6.5, 0, 6.5, 0), QLineF(0, -6.5, 0, 6.5)});
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(ink));
    if (marker.type == Marker::Type::angler) {
        painter.drawEllipse(QPointF(0, -3), 2.8, 2.8);
        painter.drawChord(QRectF(-5, 0.6, 10, 10), 0, 180 * 16);
    } else {
        painter.drawEllipse(QPointF(1.5, 0), 5, 3);
        painter.drawPolygon(QPolygonF({{-2, 0}, {-6.5, -3.4}, {-6.5, 3.4}}));
    }
}

/// It keeps to the right, so that the way there and the way back are both seen. Staying put is a point.
QLineF lane_between(Cell from, Cell to, int side) {
    const QLineF direct(middle_of(from, side), middle_of(to, side));
    if (from == to) {
        return direct.translated(-0.3 * side, 0.3 * side);
    }
    const auto lane = direct.translated(QLineF::fromPolar(0.14 * side, direct.angle() - 90).p2());
    const auto gap = 0.16 * side / lane.length();
    return {lane.pointAt(gap), lane.pointAt(1 - gap)};
}

void paint_move(QPainter& painter, const QLineF& move, const QColor& colour, double width) {
    QPainterPath arrow(move.p1());
    if (move.isNull()) {
        arrow.addEllipse(move.p1(), 1.2 * width, 1.2 * width);
    } else {
        arrow.lineTo(move.p2());
        for (const auto turn : {-35, 35}) {
            arrow.moveTo(move.p2());
            arrow.lineTo(move.p2() + QLineF::fromPolar(2.6 * width, move.angle() + 180 + turn).p2());
        }
    }
    painter.strokePath(arrow, QPen(QColor(ink), width + 2.5, Qt::SolidLine, Qt::RoundCap));
    painter.strokePath(arrow, QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
}

} // namespace

void paint_markers(QPainter& painter, const MapScene& scene, int side) {
    const auto size = std::clamp(side * 0.56, 13.0, 44.0);
    for (const auto& marker : scene.markers) {
        if (!scene.grid.contains(marker.cell)) {
            continue;
        }
        // Those that share a cell stand in a diagonal row.
        const auto sharing = std::ranges::count(scene.markers, marker.cell, &Marker::cell);
        const auto before = std::ranges::count(scene.markers.data(), &marker, marker.cell, &Marker::cell);
        const auto shift =
            sharing == 1
                ? 0
                : size * 0.66 * ((static_cast<double>(before) / static_cast<double>(sharing - 1)) - 0.5);
        const auto scale = size / (sharing == 1 ? 20 : 24);
        painter.save();
        painter.translate(middle_of(marker.cell, side) + QPointF(shift, -shift));
        painter.scale(scale, scale);
        paint_badge(painter, marker, marker.point >= scene.unlocked_points);
        painter.restore();
    }
}

void paint_path(QPainter& painter, const MapScene& scene, int side) {
    std::set<std::pair<Cell, Cell>> moves;
    for (std::size_t step = 1; step < scene.path.size(); ++step) {
        moves.emplace(scene.path[step - 1], scene.path[step]);
    }
    for (const auto& [from, to] : moves) {
        paint_move(painter, lane_between(from, to, side), Qt::white, std::clamp(side * 0.06, 1.5, 4.0));
    }
}

void paint_blocks(QPainter& painter, const MapScene& scene, int side) {
    const auto inset = side * 0.08;
    for (const auto cell : scene.blocks) {
        const auto box = box_of(cell, side).adjusted(inset, inset, -inset, -inset);
        painter.fillRect(box, QColor(0x5b3a1e));
        painter.setPen(QPen(QColor(block_colour.rgb), inset));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(box);
        painter.drawLines(
            {QLineF(box.topLeft(), box.bottomRight()), QLineF(box.topRight(), box.bottomLeft())});
    }
}

void paint_shades(QPainter& painter, const MapScene& scene, int side) {
    constexpr int least_signed = 18;
    for (const auto& [cell, shade] : scene.shades) {
        const auto box = box_of(cell, side);
        auto wash = shade.colour;
        wash.setAlpha(120);
        painter.fillRect(box.adjusted(1, 1, -1, -1), wash);
        if (side >= least_signed) {
            const auto size = std::clamp(side * 0.36, 12.0, 20.0);
            const QRectF badge(box.topRight() + QPointF(-size - 2, 2), QSizeF(size, size));
            painter.setPen(QPen(QColor(ink), 1));
            painter.setBrush(shade.colour.lighter(135));
            painter.drawEllipse(badge);
            write_in(painter, badge, shade.sign, size * 0.68);
        }
    }
}

void paint_traffic(QPainter& painter, const MapScene& scene, int side) {
    const auto width = scene.grid.width();
    const auto total = static_cast<double>(std::reduce(scene.traffic.begin(), scene.traffic.end()));
    if (total == 0 || std::ssize(scene.traffic) != std::ptrdiff_t{width} * scene.grid.height()) {
        return;
    }
    const auto most = static_cast<double>(std::ranges::max(scene.traffic));
    for (int index = 0; const auto count : scene.traffic) {
        const QRectF box(QPoint(index % width, index / width) * side, QSize(side, side));
        const auto beats = static_cast<double>(count);
        ++index;
        if (count > 0) {
            painter.fillRect(box,
                             QColor(230, 40, 200, static_cast<int>(30 + (170 * std::sqrt(beats / most)))));
        }
        if (side >= 32 && beats >= total / 100) {
            const QRectF label(box.topLeft() + QPointF(2, 2), QSizeF(28, 13));
            painter.fillRect(label, QColor(255, 255, 255, 210));
            write_in(painter, label, QString::number(qRound(100 * beats / total)) + '%', 10);
        }
    }
}

void paint_faults(QPainter& painter, const MapScene& scene, int side) {
    const auto reach = std::max(side / 2.0, 7.0);
    for (const auto cell : scene.faults) {
        painter.setBrush(Qt::NoBrush);
        const QRectF frame(middle_of(cell, side) - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach));
        painter.setPen(QPen(Qt::white, 5));
        painter.drawRoundedRect(frame, 3, 3);
        painter.setPen(QPen(QColor(0xe8192c), 3));
        painter.drawRoundedRect(frame, 3, 3);
        painter.setBrush(Qt::white);
        painter.drawEllipse(frame.topRight(), 8, 8);
        write_in(painter, QRectF(frame.topRight() - QPointF(8, 8), QSizeF(16, 16)), "!", 12);
    }
}

QIcon marker_icon(const Marker& marker) {
    QPixmap picture(40, 40);
    picture.fill(Qt::transparent);
    {
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(20, 20);
        painter.scale(2, 2);
        paint_badge(painter, marker, false);
    }
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

} // namespace creel
