#include "editor/pages/map/tile_painter.h"

#include "runtime/player/qt_pictures.h"
#include "runtime/scene/art/board_art.h"
#include "runtime/scene/art/tile_art.h"
#include "runtime/scene/pictures/pictures.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace creel {
namespace {

constexpr int least_pictured = 8;
constexpr int least_numbered = 20;

void write_figure(QPainter& painter, int side, int figure, Qt::Alignment corner, const QColor& colour) {
    auto font = painter.font();
    font.setBold(true);
    font.setPixelSize(std::clamp(side / 4, 10, 18));
    const auto text = QString::number(figure);
    const auto inset = side < 32 ? 2 : 4;
    QPainterPath digits;
    digits.addText(
        corner.testFlag(Qt::AlignLeft) ? inset : side - inset - QFontMetrics(font).horizontalAdvance(text),
        corner.testFlag(Qt::AlignTop) ? inset + (0.8 * font.pixelSize()) : side - inset, font, text);
    painter.strokePath(digits, QPen(QColor(0x10202c), 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(digits, colour);
}

/// Chevrons for a flow, and a turned-down corner for a tile that wears.
void paint_acts(QPainter& painter, const Tile& tile, int side) {
    painter.save();
    painter.translate(side / 2.0, side / 2.0);
    painter.scale(side / 20.0, side / 20.0);
    if (!tile.becomes.empty()) {
        painter.setPen(QPen(QColor(0x10202c), 0.6));
        painter.setBrush(QColor(0xf3e6c4));
        painter.drawPolygon(QPolygonF({{-9.4, 3.4}, {-3.4, 9.4}, {-3.4, 3.4}}));
    }
    if (tile.flow != Flow::none) {
        painter.rotate(90 * (static_cast<int>(tile.flow) - static_cast<int>(Flow::east)));
        QPainterPath chevrons;
        for (const auto x : {-6.0, 2.5}) {
            chevrons.addPolygon(QPolygonF({{x, -4}, {x + 4, 0}, {x, 4}}));
        }
        painter.strokePath(chevrons, QPen(QColor(0x10202c), 2.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.strokePath(chevrons,
                           QPen(QColor(flow_colour.rgb), 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
    painter.restore();
}

/// In its switch's colour, as in the player: corners on a tile that is swapped, and a lever on one that
/// counts.
void paint_switch_marks(QPainter& painter, const MapScene& scene, std::string_view tile, int side) {
    painter.save();
    painter.translate(side / 2.0, side / 2.0);
    painter.scale(side / 20.0, side / 20.0);
    if (const auto swap = scene.swapped_by.find(tile); swap != scene.swapped_by.end()) {
        painter.setPen(QPen(QColor(switch_colour(swap->second).rgb), 1.2));
        for (int corner = 0; corner < 4; ++corner) {
            painter.drawPolyline(QPolygonF({{-8.6, -4.6}, {-8.6, -8.6}, {-4.6, -8.6}}));
            painter.rotate(90);
        }
    }
    if (const auto lever = scene.lever_of.find(tile); lever != scene.lever_of.end()) {
        const QColor colour(switch_colour(lever->second).rgb);
        painter.setPen(QPen(colour, 1));
        painter.setBrush(QColor(0x10202c));
        painter.drawEllipse(QPointF(0, 2), 5, 4);
        painter.setPen(QPen(Qt::white, 1.4, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QPointF(0, 2), QPointF(-4, -5));
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawEllipse(QPointF(-4, -5), 2.2, 2.2);
    }
    painter.restore();
}

void paint_overlays(QPainter& painter, const MapScene& scene, const Tile& tile, int side) {
    const QRectF cell(0, 0, side, side);
    if (scene.shows_drain && tile.passable) {
        painter.fillRect(cell, tile.drain == 0 ? QColor(10, 16, 28, 140)
                                               : QColor(255, 226, 90, 230 * tile.drain / (tile.drain + 4)));
        if (side >= least_numbered) {
            write_figure(painter, side, tile.drain, Qt::AlignLeft | Qt::AlignTop, Qt::white);
        }
    }
    if (scene.shows_snag && tile.passable && tile.snag > 0) {
        painter.fillRect(cell, QColor(255, 50, 40, side < least_pictured ? 190 : 60));
        painter.setPen(QPen(QColor(alarm_colour.rgb), side / 16.0));
        painter.drawRect(cell.adjusted(side / 24.0, side / 24.0, -side / 24.0, -side / 24.0));
        if (side >= least_numbered) {
            write_figure(painter, side, tile.snag, Qt::AlignRight | Qt::AlignBottom, QColor(0xffb3aa));
        }
    }
}

} // namespace

void TilePainter::paint(QPainter& painter, const MapScene& scene, const Grid& grid, int side,
                        const QRect& cells, const Grid* except) {
    const auto tiles = scene.content.records(Tile::kind());
    if (const Key key{{tiles.begin(), tiles.end()},
                      side,
                      painter.device()->devicePixelRatio(),
                      scene.shows_drain,
                      scene.shows_snag,
                      scene.swapped_by,
                      scene.lever_of};
        std::exchange(key_, key) != key) {
        looks_.clear();
    }
    QImage specks(side < least_pictured ? cells.size() : QSize(), QImage::Format_ARGB32_Premultiplied);
    specks.fill(Qt::transparent);
    const Look* look = nullptr;
    char32_t symbol = Grid::hole;
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            const auto here = grid.symbol({x, y});
            if (here == Grid::hole || (except != nullptr && except->symbol({x, y}) == here)) {
                continue;
            }
            if (std::exchange(symbol, here) != here) {
                const auto swap = scene.swaps.find(grid.tile_of(here));
                look = &look_of(scene, swap != scene.swaps.end() ? swap->second : grid.tile_of(here));
            }
            if (specks.isNull()) {
                painter.drawPixmap(x * side, y * side, look->picture);
            } else {
                specks.setPixel(x - cells.left(), y - cells.top(), look->colour);
            }
        }
    }
    painter.drawImage(QRect(cells.topLeft() * side, cells.size() * side), specks);
}

const TilePainter::Look& TilePainter::look_of(const MapScene& scene, std::string_view tile) {
    if (const auto known = looks_.find(tile); known != looks_.end()) {
        return known->second;
    }
    const auto side = key_.side;
    const auto pixels = static_cast<int>(std::ceil(side * key_.pixel_ratio));
    const auto style = tile_style(scene.content, tile);
    auto image = to_qimage(tile_picture(style, pixels));
    if (side < least_pictured) {
        image.fill(QColor(style.colour.rgb));
    }
    image.setDevicePixelRatio(key_.pixel_ratio);
    {
        QPainter painter(&image);
        if (side >= least_pictured + 4) {
            const QColor grid_line(8, 20, 32, 70);
            painter.fillRect(0, side - 1, side, 1, grid_line);
            painter.fillRect(side - 1, 0, 1, side - 1, grid_line);
        }
        painter.setRenderHint(QPainter::Antialiasing);
        if (const auto record = scene.content.find(Tile::kind(), tile)) {
            paint_acts(painter, record->as<Tile>(), side);
            paint_switch_marks(painter, scene, tile, side);
            paint_overlays(painter, scene, record->as<Tile>(), side);
        }
    }
    return looks_[std::string(tile)] = {QPixmap::fromImage(image), image.pixel(pixels / 2, pixels / 2)};
}

} // namespace creel
