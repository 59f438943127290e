#include "content/exchange/tiled/map_import.h"

#include "content/exchange/tiled/format/node.h"
#include "content/exchange/tiled/marker_places.h"
#include "content/exchange/tiled/tile_matcher.h"
#include "content/model/edit/field_edits.h"
#include "content/model/edit/record_edits.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/findings/nearest.h"
#include "content/model/former_ids.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/spot.h"
#include "content/model/kinds/tile.h"
#include "content/model/limits.h"
#include "content/model/references.h"
#include "content/model/support/symbols.h"

#include <algorithm>

namespace creel {
namespace {

/// Empty if the owner is there already.
Proposal make_owner(const Snapshot& content, const RecordKey& owner) {
    const auto record = content.find(owner);
    if (owner.kind != &Spot::kind() && owner.kind != &Boss::kind()) {
        return tl::unexpected(Message(phrase("Only a spot or a boss has a map.")));
    }
    if (record && record->is_broken()) {
        return tl::unexpected(Message(phrase("%1 cannot be read. Mend that file first."), {owner.file()}));
    }
    if (record) {
        return Edit();
    }
    if (owner.kind == &Boss::kind()) {
        return tl::unexpected(Message(phrase("There is no %1."), {owner.text()}));
    }
    return add_record(content, owner, Value::Object{{"hooking", "bait"}, {"landing", "tile"}});
}

/// Turns a file's tiles into records and a legend's characters.
class TileChooser {
public:
    TileChooser(const Snapshot& content, const TiledMap& map, const MapImportOptions& options)
        : content_(content), map_(map), options_(options), matcher_(content) {
        choose_for_empty_cells();
        for (const auto& tile : map.tiles) {
            ids_.push_back(choose(tile));
        }
        report_unknown();
        report_turned();
        choose_for_switches();
        make_worn_tiles();
        if (used_.size() > limits::legend_entries) {
            add(codes::limit,
                {phrase(
                     "The map uses more than %1 different tiles, which is the limit for a legend. In Tiled, give tiles that play alike the same class."),
                 {limits::legend_entries}});
        }
        for (const auto& rejection : matcher_.rejected()) {
            add(codes::tile_property, rejection);
        }
    }

    const Findings& findings() const { return findings_; }
    const std::vector<RecordPtr>& made() const { return matcher_.made(); }
    /// The file's, with today's ids of their tiles. Null if it has none.
    const Value* switches() const { return switched_.find("switches"); }

    /// A tile gets the character that it asks for, else the one that it had in `earlier`, else a new one.
    Grid grid(const TileMap* earlier) const {
        TileMap asked{.legend = legend(earlier)};
        for (std::size_t start = 0; start < map_.cells.size();
             start += static_cast<std::size_t>(map_.width)) {
            std::u32string row;
            for (const auto position :
                 std::span(map_.cells).subspan(start, static_cast<std::size_t>(map_.width))) {
                row += position == TiledMap::empty ? Grid::hole
                                                   : map_.tiles[static_cast<std::size_t>(position)].symbol;
                row.back() = asked.legend.contains(to_utf8(row.back())) ? row.back() : Grid::hole;
            }
            asked.rows.push_back(to_utf8(row));
        }
        Grid grid(asked);
        for (std::size_t index = 0; index < map_.cells.size(); ++index) {
            const auto position = map_.cells[index];
            grid.paint(grid.cell_at(index),
                       position == TiledMap::empty ? empty_id_ : ids_[static_cast<std::size_t>(position)]);
        }
        return grid;
    }

private:
    std::map<std::string, std::string> legend(const TileMap* earlier) const {
        std::map<std::string, std::string> entries;
        auto unlisted = used_;
        const auto offer = [&](const std::string& symbol, const std::string& id) {
            const auto room = limits::legend_entries - entries.size() - unlisted.size();
            if ((room > 0 || unlisted.contains(id)) && entries.try_emplace(symbol, id).second) {
                unlisted.erase(id);
            }
        };
        for (std::size_t position = 0; position < ids_.size(); ++position) {
            if (map_.tiles[position].symbol != Grid::hole && !ids_[position].empty()) {
                offer(to_utf8(map_.tiles[position].symbol), ids_[position]);
            }
        }
        const auto before = earlier != nullptr ? Grid(*earlier) : Grid();
        for (const auto& [symbol, id] : before.legend()) {
            if (unlisted.contains(id)) {
                offer(to_utf8(symbol), id);
            }
        }
        return entries;
    }

    /// Empty if it has no record.
    std::string choose(const TiledTile& tile) {
        auto ids = matcher_.find(tile);
        // Past the limit, the import is refused anyway.
        if (ids.empty() && options_.new_tiles && matcher_.made().size() <= limits::legend_entries) {
            ids = {matcher_.make(tile)};
        }
        if (!tile.first_cell) {
            return ids.size() == 1 ? ids.front() : std::string();
        }
        if (ids.size() > 1 && ambiguous_.insert(tile.names).second) {
            add(codes::ambiguous_tile, {phrase("%1 is the name of several tiles: %2. Use an id."),
                                        {in_quotes(tile.names), listed({ids.begin(), ids.end()})}})
                .cell = tile.first_cell;
        }
        if (ids.empty()) {
            unknown_.push_back(&tile);
            return {};
        }
        report_differences(tile, ids.front());
        return *used_.insert(ids.front()).first;
    }

    /// For a tile that need not be painted. Empty if it has no record.
    std::string choose_named(const std::string& name) {
        const auto described = std::ranges::find(map_.unpainted, name, &TiledTile::names);
        return choose(described != map_.unpainted.end() ? *described : TiledTile{.names = name});
    }

    void choose_for_switches() {
        if (!map_.switches) {
            return;
        }
        switched_["switches"] = *map_.switches;
        const auto references = references_in(switched_, TileMap::table());
        std::set<std::string> missing;
        // Backwards, so that a swap's key is changed after its value.
        for (auto remaining = references.size(); remaining > 0; --remaining) {
            const auto& reference = references[remaining - 1];
            if (reference.kind != &Tile::kind() || reference.id.empty()) {
                continue;
            }
            if (const auto id = choose_named(reference.id); !id.empty() && id != reference.id) {
                redirection(switched_, reference, id).apply_to(switched_);
            } else if (id.empty() && missing.size() < limits::findings_per_record &&
                       missing.insert(reference.id).second) {
                add(codes::unknown_tile,
                    {phrase("A switch names %1, but there is no such tile. Make it with %2."),
                     {in_quotes(reference.id), {"--new-tiles", phrase("Make new tiles")}}});
            }
        }
    }

    void make_worn_tiles() {
        for (std::size_t followed = 0; followed < made().size();) {
            const auto id = made()[followed++]->as<Tile>().becomes;
            const auto described = std::ranges::find_if(map_.unpainted, [&id](const TiledTile& tile) {
                return tiled::folded(tile.names) == tiled::folded(id);
            });
            if (!id.empty()) {
                choose_named(described != map_.unpainted.end() ? described->names : id);
            }
        }
    }

    /// A flip turns the arrow in the picture, but not the record's flow.
    void report_turned() {
        for (std::size_t position = 0;
             position < ids_.size() && findings_.size() < limits::findings_per_record; ++position) {
            const auto flow =
                ids_[position].empty() ? Flow::none : matcher_.record(ids_[position])->as<Tile>().flow;
            const auto& tile = map_.tiles[position];
            const auto cell = flow == Flow::east || flow == Flow::west ? tile.east_turned : tile.north_turned;
            if (flow != Flow::none && cell) {
                add(codes::tile_property,
                    {phrase(
                         "At %1, the tile %2 is flipped or rotated, which does not turn its flow. In Tiled, paint a tile that flows the way you want."),
                     {*cell, in_quotes(ids_[position])}})
                    .cell = cell;
            }
        }
    }

    void report_differences(const TiledTile& tile, const std::string& id) {
        if (findings_.size() >= limits::findings_per_record || !matcher_.rejected().empty() ||
            differing_.contains(id)) {
            return;
        }
        for (auto& difference : matcher_.differences(tile, id)) {
            differing_.insert(id);
            add(codes::tile_property, std::move(difference)).severity = Severity::warning;
        }
    }

    void choose_for_empty_cells() {
        const auto first =
            static_cast<int>(std::ranges::find(map_.cells, TiledMap::empty) - map_.cells.begin());
        if (first == std::ssize(map_.cells)) {
            return;
        }
        const Cell cell{first % map_.width, first / map_.width};
        if (options_.empty_tile.empty()) {
            add(codes::empty_cells,
                {phrase(
                     "The map has empty cells: %1, the first at %2. Name a tile for them with %3, or paint them."),
                 {map_.empty_cells(), cell, {"--empty", phrase("Empty cells")}}})
                .cell = cell;
            return;
        }
        filler_ = {.names = QString::fromStdString(options_.empty_tile).toStdString(), .first_cell = cell};
        empty_id_ = choose(filler_);
    }

    void report_unknown() {
        if (options_.new_tiles) {
            return;
        }
        const Message::Argument option("--new-tiles", phrase("Make new tiles"));
        std::set<std::string> reported;
        for (const auto* tile : unknown_) {
            if (tile->names.empty() || reported.size() == limits::findings_per_record ||
                !reported.insert(tile->names).second) {
                continue;
            }
            Nearest nearest(tile->names);
            for (const auto& record : content_.records(Tile::kind())) {
                nearest.consider(record->id());
            }
            add(codes::unknown_tile,
                {nearest.word().empty()
                     ? phrase("The cell at %1 is to be %2, but there is no such tile. Make it with %3.")
                     : phrase(
                           "The cell at %1 is to be %2, but there is no such tile. The nearest id is %4. Use that, or make it with %3."),
                 {tile->first_cell.value_or(Cell()), in_quotes(tile->names), option,
                  in_quotes(nearest.word())}})
                .cell = tile->first_cell;
        }
        std::erase_if(unknown_, [](const TiledTile* tile) { return !tile->names.empty(); });
        if (!unknown_.empty()) {
            const auto& tile = *unknown_.front();
            add(codes::unknown_tile,
                {phrase(
                     "Tiles without a class or a tile property: %1, such as tile %2 of %3, at %4. In Tiled, give each the id of a tile as its class, or make records for them with %5."),
                 {unknown_.size(), tile.number, in_quotes(tile.tileset), tile.first_cell.value_or(Cell()),
                  option}})
                .cell = tile.first_cell;
        }
    }

    Finding& add(const FindingCode& code, Message message) {
        return findings_.emplace_back(Finding{
            .code = code, .field = {"map"}, .file = map_.file.toStdString(), .message = std::move(message)});
    }

    const Snapshot& content_;
    const TiledMap& map_;
    const MapImportOptions& options_;
    tiled::TileMatcher matcher_;
    /// By position in the file's tiles.
    std::vector<std::string> ids_;
    TiledTile filler_;
    /// A map's fields, with nothing but its switches.
    Value switched_ = Value::Object{};
    std::string empty_id_;
    std::set<std::string> used_;
    std::set<std::string> ambiguous_;
    std::set<std::string> differing_;
    std::vector<const TiledTile*> unknown_;
    Findings findings_;
};

Findings switch_flaws(const RecordKey& owner, const Value& switches, const QString& file) {
    const Path field{"map", "switches"};
    Value fields;
    set_value(fields, field, switches);
    const auto record = Record::make(owner, fields);
    Findings findings;
    for (const auto& flaw : record->flaws()) {
        if (flaw.field.starts_with(field)) {
            findings.push_back({.code = flaw.code,
                                .field = flaw.field,
                                .file = file.toStdString(),
                                .message = flaw.message});
            findings.back().severity = flaw.severity;
        }
    }
    return findings;
}

} // namespace

Result<MapImport> import_map(const Snapshot& content, const RecordKey& owner, const TiledMap& map,
                             const MapImportOptions& options) {
    const auto making = make_owner(content, owner);
    if (!making) {
        return tl::unexpected(Failure{.cause = Failure::Cause::content, .message = making.error()});
    }
    MapImport result{.edit = *making, .is_new_spot = !making->empty()};
    const auto report = [&](const Findings& findings) {
        for (const auto& finding : findings) {
            result.findings.emplace_back(finding).record = owner;
        }
    };
    const TileChooser tiles(content, map, options);
    report(tiles.findings());
    report(map.warnings);
    const auto refusal = [&result] {
        return tl::unexpected(Failure{.cause = Failure::Cause::content,
                                      .message = phrase("Nothing was imported."),
                                      .findings = std::move(result.findings)});
    };
    if (any_blocks(result.findings)) {
        return refusal();
    }
    for (const auto& record : tiles.made()) {
        result.edit.add(nullptr, record);
        result.new_tiles.push_back(record->id());
    }
    const auto prepared = content.with(result.edit);
    const auto record = prepared.find(owner);
    const auto grid = tiles.grid(own_map(*record));
    // Starting from the earlier map keeps the fields that this version does not know.
    auto fields = own_map(*record) != nullptr ? *record->written().find("map") : Value();
    fields.erase("legend");
    grid.write_to(fields);
    if (const auto* switches = tiles.switches()) {
        const auto* earlier = fields.find("switches");
        report(earlier != nullptr && *earlier == *switches ? Findings()
                                                           : switch_flaws(owner, *switches, map.file));
        fields["switches"] = *switches;
    }
    report(tiled::place_markers(map, prepared, grid, own_map(*record), fields));
    if (any_blocks(result.findings)) {
        return refusal();
    }
    result.edit = result.edit.followed_by(assign(prepared, {owner, {"map"}, std::move(fields)}));
    result.edit.label = {phrase("Import the map of %1"), {record->name()}};
    return result;
}

RecordKey current_map_owner_key(const Snapshot& content, const RecordKey& owner) {
    return {owner.kind, FormerIds(content).current(*owner.kind, owner.id)};
}

RecordKey map_owner_key(const std::string& name) {
    const auto key = key_for_file(name + ".json");
    return key && !key->kind->single ? *key : RecordKey{&Spot::kind(), name};
}

} // namespace creel
