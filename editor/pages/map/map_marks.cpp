#include "editor/pages/map/map_marks.h"

#include "content/model/kinds/tile_map.h"
#include "runtime/view/art/board_art.h"
#include "runtime/view/text.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <map>

namespace creel {
namespace {

constexpr QRgb ink = 0x10202c;

QPointF middle_of(Cell cell, int side) {
    return {(cell.x + 0.5) * side, (cell.y + 0.5) * side};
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

void paint_move(QPainter& painter, const QLineF& move, const QColor& colour, double width) {
    QPainterPath arrow(move.p1());
    if (move.length() < 4 * width) {
        arrow = {};
        arrow.addEllipse(move.p2(), 1.3 * width, 1.3 * width);
    } else {
        const auto back = QLineF::fromPolar(2.4 * width, move.angle() + 180);
        arrow.lineTo(move.p2());
        for (const auto turn : {-32, 32}) {
            arrow.moveTo(move.pointAt(0.66));
            arrow.lineTo(move.pointAt(0.66) + QLineF::fromPolar(back.length(), back.angle() + turn).p2());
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
    const auto start = std::ranges::find(scene.markers, Marker::Type::start, &Marker::type);
    if (start == scene.markers.end()) {
        return;
    }
    const auto width = std::clamp(side * 0.06, 1.5, 4.0);
    // Each return to a cell is drawn a little aside, so that a fish going to and fro leaves a trail.
    std::map<Cell, int> visits{{start->cell, 1}};
    const auto place_in = [&](Cell cell) {
        constexpr std::array shifts{0.0, 0.15, -0.15, 0.3, -0.3};
        const auto shift = side * shifts.at(static_cast<std::size_t>(visits[cell]++) % shifts.size());
        return middle_of(cell, side) + QPointF(shift, shift);
    };
    struct Note {
        QPointF place;
        int beat = 0;
        Colour colour;
    };
    std::vector<Note> notes;
    std::map<std::size_t, int> blockings;
    auto from = middle_of(start->cell, side);
    auto cell = start->cell;
    for (int beat = 1; const auto& turn : scene.path) {
        const QLineF move(from,
                          std::exchange(cell, turn.after.cell) == turn.after.cell ? from : place_in(cell));
        paint_move(painter, move, QColor(turn.action.is_yank() ? angler_colour.rgb : 0xffffff), width);
        const auto marker = static_cast<std::size_t>(Marker::Type::block_point) + turn.action.point;
        if (turn.action.is_yank()) {
            notes.push_back({move.pointAt(0.3), beat, angler_colour});
        } else if (turn.action.type == Action::Type::block && marker < scene.markers.size()) {
            const auto turns = blockings[marker]++ % 4;
            notes.push_back({middle_of(scene.markers[marker].cell, side) +
                                 (QPointF(turns % 2 == 0 ? -1 : 1, turns < 2 ? -1 : 1) * side * 0.33),
                             beat, block_colour});
        }
        from = move.p2();
        ++beat;
    }
    const auto radius = std::clamp(side * 0.18, 7.0, 10.0);
    for (const auto& [place, beat, colour] : side >= 20 ? notes : std::vector<Note>()) {
        painter.setPen(QPen(QColor(ink), 1.2));
        painter.setBrush(QColor(colour.rgb));
        painter.drawEllipse(place, radius, radius);
        write_in(painter, {place, QSizeF(0.01, 0.01)}, QString::number(beat),
                 radius * (beat < 10 ? 1.4 : 1.15));
    }
}

void paint_faults(QPainter& painter, const MapScene& scene, int side) {
    const auto reach = std::max(side / 2.0, 7.0);
    painter.setBrush(Qt::NoBrush);
    for (const auto cell : scene.faults) {
        const QRectF frame(middle_of(cell, side) - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach));
        painter.setPen(QPen(Qt::white, 5));
        painter.drawRoundedRect(frame, 3, 3);
        painter.setPen(QPen(QColor(0xe8192c), 3));
        painter.drawRoundedRect(frame, 3, 3);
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
