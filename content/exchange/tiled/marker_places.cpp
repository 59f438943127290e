#include "content/exchange/tiled/marker_places.h"

#include "content/exchange/tiled/format/marker_objects.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/kinds/tile.h"
#include "content/model/limits.h"
#include "content/model/name_of.h"

#include <algorithm>

namespace creel::tiled {
namespace {

class MarkerPlacer {
public:
    using Role = TiledMarker::Role;

    MarkerPlacer(const TiledMap& file, const Snapshot& content, const Grid& grid, const TileMap* earlier)
        : file_(file), content_(content), grid_(grid), earlier_(earlier) {
        const auto before = earlier != nullptr ? Grid(*earlier) : Grid();
        keeps_size_ =
            earlier != nullptr && before.width() == grid.width() && before.height() == grid.height();
    }

    Cell single(Role role, Cell TileMap::* member, Cell usual) {
        const auto drawn = with_role(role);
        if (const auto other = std::ranges::find_if(
                drawn, [&drawn](const TiledMarker& marker) { return marker.cell != drawn.front().cell; });
            other != drawn.end()) {
            refuse(*other, {phrase("The marker %1 is both at %2 and at %3. In Tiled, delete or hide one."),
                            {name_of(role), drawn.front().cell, other->cell}});
        }
        if (!drawn.empty()) {
            return checked(drawn.front());
        }
        // On a map of another size, the earlier place means little.
        const bool keeps = keeps_size_ && suits(role, earlier_->*member);
        const auto cell = keeps ? earlier_->*member : role == Role::angler ? usual : nearest_water(usual);
        warn({role, cell},
             {keeps ? phrase("No object is named %1, so that marker stays at %2.")
                    : phrase("No object is named %1, so that marker was put at %2."),
              {name_of(role), cell}},
             codes::marker_missing);
        return checked({role, cell});
    }

    Value::List blocks() {
        auto drawn = with_role(Role::block);
        if (drawn.size() > limits::block_points) {
            refuse(drawn[limits::block_points],
                   {phrase("There are %1 block points, and the limit is %2. In Tiled, delete some."),
                    {drawn.size(), limits::block_points}});
            drawn.resize(limits::block_points);
        }
        Value::List cells;
        for (const auto& marker : drawn) {
            cells.emplace_back(checked(marker));
        }
        if (drawn.empty() && earlier_ != nullptr && !earlier_->block_points.empty()) {
            std::ranges::copy_if(earlier_->block_points, std::back_inserter(cells),
                                 [this](Cell cell) { return is_water(cell); });
            warn(
                {Role::block, earlier_->block_points.front()},
                {phrase(
                     "No object is named block, so the earlier block points stay where a fish can swim: %1 of %2."),
                 {cells.size(), earlier_->block_points.size()}},
                codes::marker_missing);
        }
        return cells;
    }

    Findings take_findings() { return std::move(findings_); }

private:
    static std::string_view name_of(Role role) { return marker_names.at(static_cast<std::size_t>(role)); }

    std::vector<TiledMarker> with_role(Role role) const {
        auto markers = file_.markers;
        std::erase_if(markers, [role](const TiledMarker& marker) { return marker.role != role; });
        return markers;
    }

    bool is_water(Cell cell) const {
        const auto tile = grid_.contains(cell) ? content_.find(Tile::kind(), grid_.tile(cell)) : nullptr;
        return tile && tile->as<Tile>().passable;
    }

    bool suits(Role role, Cell cell) const {
        return role == Role::start || role == Role::block ? is_water(cell) : grid_.contains(cell);
    }

    Cell nearest_water(Cell from) const {
        auto best = from;
        auto least = INT_MAX;
        for (std::size_t index = 0; index < grid_.symbols().size(); ++index) {
            const auto cell = grid_.cell_at(index);
            if (const auto distance = std::abs(cell.x - from.x) + std::abs(cell.y - from.y);
                distance < least && is_water(cell)) {
                best = cell;
                least = distance;
            }
        }
        return best;
    }

    Cell checked(const TiledMarker& marker) {
        if (!grid_.contains(marker.cell)) {
            refuse(marker,
                   {phrase("The marker %1 is at %2, which is off the map. In Tiled, move it onto a cell."),
                    {name_of(marker.role), marker.cell}});
        } else if (!suits(marker.role, marker.cell)) {
            warn(
                marker,
                {phrase(
                     "The marker %1 is at %2, on %3, where no fish can swim. Move it, or paint a passable tile there."),
                 {name_of(marker.role), marker.cell, grid_.tile(marker.cell)}});
        }
        return marker.cell;
    }

    void refuse(const TiledMarker& marker, Message message) {
        warn(marker, std::move(message));
        findings_.back().severity = Severity::error;
    }

    void warn(const TiledMarker& marker, Message message, const FindingCode& code = codes::marker_misplaced) {
        findings_.push_back(
            {.code = code,
             .severity = Severity::warning,
             .field = Path{"map"} / (marker.role == Role::block ? "block_points" : name_of(marker.role)),
             .file = file_.file.toStdString(),
             .line = marker.line,
             .message = std::move(message),
             .cell = marker.cell});
    }

    const TiledMap& file_;
    const Snapshot& content_;
    const Grid& grid_;
    const TileMap* earlier_;
    bool keeps_size_ = false;
    Findings findings_;
};

} // namespace

Findings place_markers(const TiledMap& file, const Snapshot& content, const Grid& grid,
                       const TileMap* earlier, Value& fields) {
    using enum TiledMarker::Role;
    MarkerPlacer placer(file, content, grid, earlier);
    const auto middle = grid.width() / 2;
    fields["angler"] = placer.single(angler, &TileMap::angler, {middle, grid.height() - 1});
    fields["centre"] = placer.single(centre, &TileMap::centre, {middle, grid.height() / 2});
    fields["start"] = placer.single(start, &TileMap::start, {middle, grid.height() / 3});
    fields["block_points"] = placer.blocks();
    return placer.take_findings();
}

} // namespace creel::tiled
