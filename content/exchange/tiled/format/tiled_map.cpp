#include "content/exchange/tiled/format/tiled_map.h"

#include "content/exchange/tiled/format/marker_objects.h"
#include "content/exchange/tiled/format/projection.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/json/json_reader.h"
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

/// The cells of a visible tile layer, or of one of its chunks.
struct Patch {
    Node layer;
    Node part;
    Cell corner;
    int width = 0;
    /// Of the layer and its groups, in pixels.
    QPointF offset;
    std::vector<Gid> gids;
};

/// A tint is `#RRGGBB` or `#AARRGGBB`.
bool is_shown(const Node& layer) {
    const auto tint = layer.text("tintcolor");
    const bool is_tinted_away = tint.size() == 9 && tint.starts_with("#00");
    return layer.flag("visible", true) && layer.number("opacity", 1) > 0 && !is_tinted_away;
}

/// To the nearest whole cell. Exactly half a cell is none, since layers are often staggered so.
int whole_cells(double distance) {
    constexpr double far = 1e8;
    const auto cells = std::isnan(distance) ? far : std::min(std::ceil(std::abs(distance) - 0.500001), far);
    return static_cast<int>(distance < 0 ? -cells : cells);
}

class MapReader {
public:
    MapReader(const QString& path, const FileReader& read)
        : files_(read), root_(files_.map(path)), is_infinite_(root_.flag("infinite", false)),
          projection_(root_), tilesets_(root_, files_), map_{.file = path} {}

    TiledMap read() {
        check_orientation();
        if (!is_infinite_) {
            take_size();
        }
        read_layers(root_, {}, true);
        find_ground_offset();
        for (const auto& patch : patches_) {
            paint(patch);
        }
        if (canvas_.is_empty()) {
            root_.refuse(phrase(
                "The map is infinite and shows no tiles, so it has no size. Paint some, or show their layer."));
        }
        number_tiles();
        note_turns();
        read_switches();
        for (auto& layer : object_layers_) {
            layer.offset -= ground_offset_;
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
                codes::tiled_orientation);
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
                         codes::limit);
        }
    }

    /// From the bottom up.
    void read_layers(const Node& group, QPointF group_offset, bool is_group_visible) {
        for (const auto& layer : group.list("layers")) {
            const auto offset = group_offset + QPointF(layer.number("offsetx"), layer.number("offsety"));
            const bool is_visible = is_group_visible && is_shown(layer);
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
        const Cell corner{layer.whole("x"), layer.whole("y")};
        if (layer.has("data")) {
            read_patch({layer, layer, corner, layer.whole("width", root_.whole("width")), offset},
                       layer.whole("height", root_.whole("height")));
        } else if (!is_infinite_ && !layer.has("chunks")) {
            layer.refuse(
                {phrase("The layer %1 has no cells. The file is damaged."), {in_quotes(layer.text("name"))}});
        }
        for (const auto& chunk : layer.list("chunks")) {
            read_patch({layer, chunk, corner + Cell{chunk.whole("x"), chunk.whole("y")}, chunk.whole("width"),
                        offset},
                       chunk.whole("height"));
        }
    }

    void read_patch(Patch patch, int height) {
        if (patch.width < 0 || height < 0 || !patch.part.has("data")) {
            patch.part.refuse({phrase("The layer %1 has no cells. The file is damaged."),
                               {in_quotes(patch.layer.text("name"))}});
        }
        const auto count = static_cast<std::size_t>(patch.width) * static_cast<std::size_t>(height);
        files_.spend(count * sizeof(Gid), patch.part);
        patch.gids = read_layer_data(patch.layer, patch.part, count);
        patches_.push_back(std::move(patch));
    }

    /// How far from its cell a tile is drawn, in pixels.
    QPointF offset_of(const Patch& patch, Gid gid) {
        const auto look = tilesets_.look_if_known(gid & without_flips);
        return patch.offset + projection_.displacement(look.size, look.offset);
    }

    /// An offset that every tile shares moves the whole map, and so changes nothing.
    void find_ground_offset() {
        std::optional<QPointF> least;
        for (const auto& patch : patches_) {
            for (const auto gid : patch.gids) {
                if ((gid & without_flips) == 0) {
                    continue;
                }
                const auto offset = offset_of(patch, gid);
                if (offset.isNull()) {
                    return;
                }
                least = least && least->manhattanLength() <= offset.manhattanLength() ? least : offset;
            }
        }
        ground_offset_ = least.value_or(QPointF());
    }

    void paint(const Patch& patch) {
        std::size_t off_the_map = 0;
        Gid latest = 0;
        Cell shift;
        for (int index = 0; index < std::ssize(patch.gids); ++index) {
            const auto gid = patch.gids[static_cast<std::size_t>(index)];
            if ((gid & without_flips) == 0) {
                continue;
            }
            if (std::exchange(latest, gid) != gid) {
                const auto cells = projection_.from_screen(offset_of(patch, gid) - ground_offset_);
                shift = {whole_cells(cells.x()), whole_cells(cells.y())};
            }
            const auto cell = patch.corner + Cell{index % patch.width, index / patch.width} + shift;
            if (is_infinite_ || canvas_.contains(cell)) {
                put(patch, cell, gid);
            } else if (shift != Cell()) {
                ++off_the_map;
            }
        }
        if (off_the_map > 0 && map_.warnings.size() < limits::findings_per_record) {
            map_.warnings.push_back(patch.layer.warning(
                codes::layer_offset,
                {phrase(
                     "An offset draws tiles of the layer %1 outside the map, where no fight goes: %2. To keep them, enlarge the map in Tiled."),
                 {in_quotes(patch.layer.text("name")), off_the_map}}));
        }
    }

    void put(const Patch& patch, Cell cell, Gid gid) {
        if (!canvas_.extend_to(cell) || std::max(std::abs(cell.x), std::abs(cell.y)) > INT_MAX / 2) {
            patch.part.refuse(
                {phrase(
                     "With the tile at %1 in the layer %2, the map spans more than %3 × %3 cells, which is the limit. Make it smaller."),
                 {cell, in_quotes(patch.layer.text("name")), limits::map_side}},
                codes::limit);
        }
        canvas_.at(cell) = gid;
    }

    void number_tiles() {
        map_.width = canvas_.size().x;
        map_.height = canvas_.size().y;
        std::map<Gid, Cell> first_cells;
        std::vector<Gid> gids;
        for (int index = 0; index < map_.width * map_.height; ++index) {
            const Cell cell{index % map_.width, index / map_.width};
            first_cells.try_emplace(gids.emplace_back(canvas_.at(canvas_.origin() + cell) & without_flips),
                                    cell);
        }
        std::map<Gid, int> positions{{0, TiledMap::empty}};
        const auto add = [&](Gid gid, std::optional<Cell> first_cell) {
            if (positions.try_emplace(gid, static_cast<int>(map_.tiles.size())).second) {
                map_.tiles.push_back(tilesets_.tile(gid, first_cell));
            }
        };
        for (const auto& [gid, cell] : first_cells) {
            add(gid, cell);
        }
        for (const auto gid : tilesets_.named_tiles()) {
            if (auto tile = tilesets_.tile(gid, std::nullopt); tile.symbol != 0) {
                add(gid, std::nullopt);
            } else if (!positions.contains(gid)) {
                map_.unpainted.push_back(std::move(tile));
            }
        }
        std::ranges::transform(gids, std::back_inserter(map_.cells),
                               [&positions](Gid gid) { return positions.at(gid); });
    }

    void note_turns() {
        // On an isometric map, the picture's axes are not the grid's.
        const Gid of_both =
            folded(root_.text("orientation")) == u"isometric" ? ~without_flips : flipped_diagonally;
        for (int index = 0; const auto position : map_.cells) {
            const Cell cell{index % map_.width, index / map_.width};
            ++index;
            if (position == TiledMap::empty) {
                continue;
            }
            const auto gid = canvas_.at(canvas_.origin() + cell);
            auto& tile = map_.tiles[static_cast<std::size_t>(position)];
            if (!tile.east_turned && (gid & (flipped_across | of_both)) != 0) {
                tile.east_turned = cell;
            }
            if (!tile.north_turned && (gid & (flipped_down | of_both)) != 0) {
                tile.north_turned = cell;
            }
        }
    }

    void read_switches() {
        for (const auto& property : root_.list("properties")) {
            if (property.text("name") != switches_property || property.text("value").empty()) {
                continue;
            }
            auto json = read_json(std::string(property.text("value")));
            if (!json || json->root.list() == nullptr) {
                property.refuse({phrase("The map's property %1 must be a list of switches in JSON. %2"),
                                 {switches_property, json ? Message() : json.error().message}});
            }
            map_.switches = std::move(json->root);
        }
    }

    MapFiles files_;
    Node root_;
    bool is_infinite_;
    Projection projection_;
    Tilesets tilesets_;
    TiledMap map_;
    Canvas canvas_;
    /// From the bottom up.
    std::vector<Patch> patches_;
    /// Of the tiles that are drawn nearest to their cells.
    QPointF ground_offset_;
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
