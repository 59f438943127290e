#include "content/check/record_checks.h"
#include "content/model/edit/map_edits.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/spot.h"
#include "content/model/kinds/tile.h"
#include "content/model/support/symbols.h"

#include <algorithm>
#include <set>

namespace creel {
namespace {

class MapCheck {
public:
    MapCheck(const Snapshot& content, const RecordPtr& record, const TileMap& map, Report& report)
        : content_(content), record_(record), map_(map), grid_(map), report_(report) {}

    void run() {
        if (!is_within_limits()) {
            return;
        }
        if (grid_.symbols().empty()) {
            add({.field = {"map", "rows"},
                 .message = phrase("The map has no cells. Give it rows, or resize it.")});
            return;
        }
        check_row_lengths();
        check_symbols();
        check_marker({"map", "angler"}, map_.angler, phrase("The angler"), false);
        check_marker({"map", "centre"}, map_.centre, phrase("The centre"), false);
        check_marker({"map", "start"}, map_.start, phrase("The start"), true);
        for (std::size_t point = 0; point < map_.block_points.size(); ++point) {
            check_marker({"map", "block_points", point}, map_.block_points[point], phrase("A block point"),
                         true);
        }
    }

private:
    bool is_within_limits() {
        const auto past = [this](const char* field, Message message) {
            report_.add(record_,
                        {.code = codes::limit, .field = {"map", field}, .message = std::move(message)});
            return false;
        };
        if (grid_.was_cut()) {
            return past("rows",
                        {phrase("The map is larger than %1 × %1 cells, which is the limit. Make it smaller."),
                         {limits::map_side}});
        }
        if (map_.legend.size() > limits::legend_entries) {
            return past("legend",
                        {phrase("The legend has more than %1 entries, which is the limit. Use fewer tiles."),
                         {limits::legend_entries}});
        }
        if (map_.block_points.size() > limits::block_points) {
            return past("block_points",
                        {phrase("The map has more than %1 block points, which is the limit. Remove some."),
                         {limits::block_points}});
        }
        return true;
    }

    /// The commonest length is taken for the one that was meant.
    void check_row_lengths() {
        std::vector<std::size_t> lengths;
        std::ranges::transform(map_.rows, std::back_inserter(lengths),
                               [](const std::string& row) { return symbols_of(row).size(); });
        const auto usual = std::ranges::max(
            lengths, {}, [&lengths](std::size_t length) { return std::ranges::count(lengths, length); });
        for (std::size_t y = 0; y < lengths.size(); ++y) {
            if (lengths[y] == usual) {
                continue;
            }
            const Cell cell{static_cast<int>(std::min(usual, lengths[y])), static_cast<int>(y)};
            Flaw flaw{
                .field = {"map", "rows", y},
                .message =
                    {phrase(
                         "The map is ragged at %1: this row has %2 (cell|cells), and others have %3. Make the rows equally long."),
                     {cell, lengths[y], usual}},
                .cell = cell};
            if (auto row = symbols_of(map_.rows[y]); !row.empty() && usual > 0) {
                row.resize(usual, row.back());
                flaw.remedy = {.label = {phrase("Make the row %1 (cell|cells) long"), {usual}},
                               .write = {{flaw.field, to_utf8(row)}}};
            }
            add(std::move(flaw));
        }
    }

    void check_symbols() {
        for (const auto& [key, tile] : map_.legend) {
            if (const auto symbols = symbols_of(key); symbols.size() != 1 || symbols.front() == Grid::hole) {
                const Path entry{"map", "legend", key};
                add({.field = entry,
                     .message = {phrase("The legend's key %1 must be one character."), {in_quotes(key)}},
                     .remedy = Remedy{.label = phrase("Remove it from the legend"), .clear = entry}});
            }
        }
        std::set<char32_t> reported;
        for (std::size_t y = 0; y < map_.rows.size(); ++y) {
            for (int x = 0; const auto symbol : symbols_of(map_.rows[y])) {
                const Cell cell{x++, static_cast<int>(y)};
                if (!grid_.legend().contains(symbol) && reported.insert(symbol).second) {
                    add({.field = {"map", "rows", y},
                         .message =
                             {phrase(
                                  "The cell at %1 has no tile: the legend lacks %2. Paint over it, or add it to the legend."),
                              {cell, in_quotes(to_utf8(symbol))}},
                         .cell = cell});
                }
            }
        }
    }

    void check_marker(const Path& field, Cell cell, Phrase name, bool needs_water) {
        Flaw flaw{.field = field, .cell = cell};
        if (!grid_.contains(cell)) {
            flaw.message = {phrase("%1 is at %2, which is off the %3 × %4 map. Move it onto the map."),
                            {name, cell, grid_.width(), grid_.height()}};
        } else if (const auto tile = tile_at(cell); needs_water && tile && !tile->as<Tile>().passable) {
            flaw.message = {
                phrase(
                    "%1 is at %2, on %3, where no fish can swim. Move it, or paint a passable tile there."),
                {name, cell, tile->name()}};
        } else {
            return;
        }
        if (const auto better = nearest_fit(cell, needs_water)) {
            flaw.remedy = {.label = {phrase("Move it to %1"), {*better}}, .write = {{field, *better}}};
        }
        add(std::move(flaw));
    }

    RecordPtr tile_at(Cell cell) const { return content_.find(Tile::kind(), grid_.tile(cell)); }

    std::optional<Cell> nearest_fit(Cell from, bool needs_water) const {
        const auto distance = [from](Cell cell) {
            return std::abs(cell.x - from.x) + std::abs(cell.y - from.y);
        };
        std::optional<Cell> best;
        for (std::size_t index = 0; index < grid_.symbols().size(); ++index) {
            const auto cell = grid_.cell_at(index);
            const auto tile = !best || distance(cell) < distance(*best) ? tile_at(cell) : nullptr;
            if (tile && (!needs_water || tile->as<Tile>().passable)) {
                best = cell;
            }
        }
        return best;
    }

    void add(Flaw flaw) {
        flaw.code = codes::bad_map;
        if (found_++ < limits::findings_per_record) {
            report_.add(record_, std::move(flaw));
        }
    }

    const Snapshot& content_;
    const RecordPtr& record_;
    const TileMap& map_;
    Grid grid_;
    Report& report_;
    std::size_t found_ = 0;
};

bool has_rejected_map(const Record& record) {
    return std::ranges::any_of(record.flaws(), [](const Flaw& flaw) {
        return flaw.severity == Severity::error && flaw.field.starts_with({"map"});
    });
}

std::optional<Message> why_a_map_is_needed(const Snapshot& content, const RecordPtr& record) {
    if (&record->kind() == &Spot::kind() && record->as<Spot>().landing == Landing::tile) {
        return phrase("Fish are fought on tiles here, but the spot has no map. Add one.");
    }
    const auto spot = &record->kind() == &Boss::kind() ? map_owner(content, record) : nullptr;
    // A spot that needs a map of its own has said so already.
    if (spot && !spot->is_broken() && own_map(*spot) == nullptr && !has_rejected_map(*spot) &&
        spot->as<Spot>().landing != Landing::tile) {
        return Message(phrase("A boss is fought on a map, but neither it nor %1 has one. Add one."),
                       {spot->name()});
    }
    return std::nullopt;
}

} // namespace

void check_map(const Snapshot& content, const RecordPtr& record, Report& report) {
    // A rejected row or marker would give false findings about the rest.
    if (has_rejected_map(*record)) {
        return;
    }
    if (const auto* map = own_map(*record)) {
        MapCheck(content, record, *map, report).run();
    } else if (auto reason = why_a_map_is_needed(content, record)) {
        report.add(record, {.code = codes::bad_map, .field = {"map"}, .message = std::move(*reason)},
                   Fix{phrase("Add a map"),
                       [key = record->key()](const Snapshot& current) { return add_map(current, key); }});
    }
}

} // namespace creel
