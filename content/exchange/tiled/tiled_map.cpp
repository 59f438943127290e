#include "content/exchange/tiled/tiled_map.h"

#include "content/exchange/tiled/marker_objects.h"
#include "content/model/limits.h"

#include <algorithm>
#include <cmath>

namespace creel {
namespace tiled {
namespace {

/// The top tile of each cell. It wraps around, so it holds any map within the limit, wherever that lies.
class Canvas {
public:
    Gid& at(Cell cell) {
        constexpr auto side = static_cast<std::size_t>(limits::map_side);
        static_assert(std::has_single_bit(side));
        return gids_[(static_cast<std::size_t>(cell.y) % side * side) +
                     (static_cast<std::size_t>(cell.x) % side)];
    }

    /// False if the map no longer fits.
    bool extend_to(Cell cell) {
        first_ = {std::min(first_.x, cell.x), std::min(first_.y, cell.y)};
        last_ = {std::max(last_.x, cell.x), std::max(last_.y, cell.y)};
        return std::int64_t{last_.x} - first_.x < limits::map_side &&
               std::int64_t{last_.y} - first_.y < limits::map_side;
    }

    bool is_empty() const { return last_.x < first_.x; }
    bool contains(Cell cell) const {
        return cell.x >= first_.x && cell.x <= last_.x && cell.y >= first_.y && cell.y <= last_.y;
    }
    Cell origin() const { return first_; }
    Cell size() const { return last_ - first_ + Cell{1, 1}; }

private:
    std::vector<Gid> gids_ = std::vector<Gid>(std::size_t{limits::map_side} * limits::map_side);
    Cell first_{INT_MAX, INT_MAX};
    Cell last_{INT_MIN, INT_MIN};
};

class MapReader {
public:
    MapReader(const QString& path, const FileReader& read)
        : files_(read), root_(files_.map(path)), is_infinite_(root_.flag("infinite", false)),
          map_{.file = path} {}

    TiledMap read() {
        check_orientation();
        if (!is_infinite_) {
            take_size();
        }
        read_layers(root_, {}, true);
        if (canvas_.is_empty()) {
            root_.refuse(phrase(
                "The map is infinite and shows no tiles, so it has no size. Paint some, or show their layer."));
        }
        number_tiles();
        for (auto& layer : object_layers_) {
            layer.offset -= ground_offset_.value_or(QPointF());
        }
        read_markers(root_, object_layers_, canvas_.origin(), files_, map_);
        return std::move(map_);
    }

private:
    void check_orientation() const {
        const auto orientation = folded(root_.text("orientation"));
        if (!orientation.isEmpty() && orientation != u"orthogonal" && orientation != u"isometric") {
            root_["orientation"].refuse(
                {phrase("The map is %1, but a fight needs square cells. Make it orthogonal or isometric."),
                 {in_quotes(root_.text("orientation"))}},
                "tiled-orientation");
        }
    }

    void take_size() {
        const Cell size{root_.whole("width"), root_.whole("height")};
        if (size.x < 1 || size.y < 1) {
            root_.refuse(
                {phrase("The map is %1 × %2 cells. Give it a width and a height."), {size.x, size.y}});
        }
        if (!canvas_.extend_to({}) || !canvas_.extend_to(size - Cell{1, 1})) {
            root_.refuse({phrase("The map is %1 × %2 cells, and the limit is %3 × %3. Make it smaller."),
                          {size.x, size.y, limits::map_side}},
                         "limit");
        }
    }

    /// From the bottom up.
    void read_layers(const Node& group, QPointF group_offset, bool is_group_visible) {
        for (const auto& layer : group.list("layers")) {
            const auto offset = group_offset + QPointF(layer.number("offsetx"), layer.number("offsety"));
            const bool is_visible = is_group_visible && layer.flag("visible", true);
            if (layer.has("layers")) {
                read_layers(layer, offset, is_visible);
            } else if (layer.has("objects")) {
                object_layers_.push_back({layer, offset, is_visible});
            } else if (is_visible &&
                       (layer.text("type") == "tilelayer" || layer.has("data") || layer.has("chunks"))) {
                read_tile_layer(layer, offset);
            }
        }
    }

    void read_tile_layer(const Node& layer, QPointF offset) {
        const auto painted_before = painted_;
        const Cell corner{layer.whole("x"), layer.whole("y")};
        if (layer.has("data")) {
            paint(layer, layer, corner,
                  {layer.whole("width", root_.whole("width")), layer.whole("height", root_.whole("height"))});
        } else if (!is_infinite_ && !layer.has("chunks")) {
            layer.refuse(
                {phrase("The layer %1 has no cells. The file is damaged."), {in_quotes(layer.text("name"))}});
        }
        for (const auto& chunk : layer.list("chunks")) {
            paint(layer, chunk, corner + Cell{chunk.whole("x"), chunk.whole("y")},
                  {chunk.whole("width"), chunk.whole("height")});
        }
        if (painted_ == painted_before) {
            return;
        }
        ground_offset_ = ground_offset_.value_or(offset);
        const auto shift = Projection(root_).from_screen(offset - *ground_offset_);
        if (std::max(std::abs(shift.x()), std::abs(shift.y())) >= 0.5 &&
            map_.warnings.size() < limits::findings_per_record) {
            map_.warnings.push_back(layer.warning(
                "layer-offset",
                {phrase(
                     "The layer %1 is drawn with an offset, but its tiles count in the cells that hold them. To move them, use Offset Map in Tiled."),
                 {in_quotes(layer.text("name"))}}));
        }
    }

    void paint(const Node& layer, const Node& part, Cell corner, Cell size) {
        if (size.x < 0 || size.y < 0 || !part.has("data")) {
            part.refuse(
                {phrase("The layer %1 has no cells. The file is damaged."), {in_quotes(layer.text("name"))}});
        }
        const auto count = static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
        files_.spend(count * sizeof(Gid), part);
        const auto gids = read_layer_data(layer, part, count);
        for (int index = 0; std::cmp_less(index, count); ++index) {
            const auto gid = gids[static_cast<std::size_t>(index)];
            const auto cell = corner + Cell{index % size.x, index / size.x};
            if (gid == 0 || (!is_infinite_ && !canvas_.contains(cell))) {
                continue;
            }
            if (!canvas_.extend_to(cell) || std::max(std::abs(cell.x), std::abs(cell.y)) > INT_MAX / 2) {
                part.refuse(
                    {phrase(
                         "With the tile at %1 in the layer %2, the map spans more than %3 × %3 cells, which is the limit. Make it smaller."),
                     {cell, in_quotes(layer.text("name")), limits::map_side}},
                    "limit");
            }
            canvas_.at(cell) = gid;
            ++painted_;
        }
    }

    void number_tiles() {
        map_.width = canvas_.size().x;
        map_.height = canvas_.size().y;
        std::map<Gid, Cell> first_cells;
        std::vector<Gid> gids;
        for (int index = 0; index < map_.width * map_.height; ++index) {
            const Cell cell{index % map_.width, index / map_.width};
            first_cells.try_emplace(gids.emplace_back(canvas_.at(canvas_.origin() + cell)), cell);
        }
        Tilesets tilesets(root_, files_);
        std::map<Gid, int> positions{{0, TiledMap::empty}};
        const auto add = [&](Gid gid, std::optional<Cell> first_cell) {
            if (positions.try_emplace(gid, static_cast<int>(map_.tiles.size())).second) {
                map_.tiles.push_back(tilesets.tile(gid, first_cell));
            }
        };
        for (const auto& [gid, cell] : first_cells) {
            add(gid, cell);
        }
        for (const auto gid : tilesets.legend_tiles()) {
            add(gid, std::nullopt);
        }
        std::ranges::transform(gids, std::back_inserter(map_.cells),
                               [&positions](Gid gid) { return positions.at(gid); });
    }

    MapFiles files_;
    Node root_;
    bool is_infinite_;
    TiledMap map_;
    Canvas canvas_;
    std::size_t painted_ = 0;
    /// Of the lowest layer that has tiles.
    std::optional<QPointF> ground_offset_;
    std::vector<ObjectLayer> object_layers_;
};

} // namespace
} // namespace tiled

std::size_t TiledMap::empty_cells() const {
    return static_cast<std::size_t>(std::ranges::count(cells, empty));
}

std::size_t TiledMap::painted_tiles() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(tiles, [](const TiledTile& tile) { return tile.first_cell.has_value(); }));
}

Result<TiledMap> read_tiled_map(const QString& path, const FileReader& read) {
    try {
        return tiled::MapReader(path, read).read();
    } catch (tiled::Refusal& refusal) {
        return tl::unexpected(std::move(refusal.failure));
    }
}

} // namespace creel
