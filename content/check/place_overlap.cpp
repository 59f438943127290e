#include "content/check/content_checks.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/kinds/place.h"
#include "content/model/limits.h"

#include <set>

namespace creel {

void check_place_overlaps(const Snapshot& content, Report& report) {
    const auto hidden = hidden_places(content);
    std::set<Cell> taken;
    for (const auto& place : hidden.empty() ? std::span<const RecordPtr>() : content.records(Place::kind())) {
        taken.insert(place->as<Place>().cell);
    }
    std::map<Cell, Cell> last_offered;
    for (const auto& [id, on_top] : hidden) {
        const auto place = content.find(Place::kind(), id);
        const auto cell = place->as<Place>().cell;
        auto& free = last_offered.emplace(cell, cell).first->second;
        while (!taken.insert(free).second) {
            free.x += cell.x * 2 > limits::world_reach ? -1 : 1;
        }
        report.add(
            place,
            {.code = codes::place_overlap,
             .field = {"cell"},
             .message = {phrase("%1 shares the cell %2 with %3, which hides it. Move one of them."),
                         {place->name(), cell, on_top->name()}},
             .remedy = Remedy{.label = {phrase("Move to %1"), {free}}, .write = {{Path{"cell"}, free}}}});
    }
}

} // namespace creel
