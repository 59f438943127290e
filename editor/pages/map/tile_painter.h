#pragma once

#include "editor/pages/map/map_scene.h"

#include <QPixmap>

#include <map>
#include <string>

class QPainter;

namespace creel {

/// Paints a map's cells, with the drain and snag overlays. Its cost goes by the cells in view.
class TilePainter {
public:
    /// The painter's origin is the map's corner. With `except`, cells that are the same there are left out.
    void paint(QPainter& painter, const MapScene& scene, const Grid& grid, int side, const QRect& cells,
               const Grid* except = nullptr);

private:
    struct Look {
        QPixmap picture;
        /// For cells too small for a picture.
        QRgb colour = 0;
    };

    struct Key {
        std::vector<RecordPtr> tiles;
        int side = 0;
        double pixel_ratio = 1;
        bool shows_drain = false;
        bool shows_snag = false;
        decltype(MapScene::swapped_by) swapped_by;
        decltype(MapScene::lever_of) lever_of;

        bool operator==(const Key&) const = default;
    };

    const Look& look_of(const MapScene& scene, std::string_view tile);

    /// What the looks were made for.
    Key key_;
    std::map<std::string, Look, std::less<>> looks_;
};

} // namespace creel
