#include "content/model/edit/world_edits.h"

#include "content/model/edit/field_edits.h"
#include "content/model/kinds/place.h"
#include "content/model/kinds/project.h"
#include "content/model/limits.h"
#include "content/model/references.h"

#include <algorithm>

namespace creel {
namespace {

RecordPtr place_on(const Snapshot& content, Cell cell) {
    const auto places = content.records(Place::kind());
    const auto found =
        std::ranges::find(places, cell, [](const RecordPtr& place) { return place->as<Place>().cell; });
    return found == places.end() ? nullptr : *found;
}

/// A draft is in no pack, so no shipped game starts there.
RecordPtr first_finished_place(const Snapshot& content) {
    const auto places = content.records(Place::kind());
    const auto found = std::ranges::find(places, false, &Record::is_draft);
    return found == places.end() ? nullptr : *found;
}

Cell within_the_world(Cell cell) {
    return {std::clamp(cell.x, -limits::world_reach, limits::world_reach),
            std::clamp(cell.y, -limits::world_reach, limits::world_reach)};
}

} // namespace

Edit move_place(const Snapshot& content, const RecordKey& place, Cell cell) {
    const auto moved = content.find(place);
    if (!moved || moved->is_broken()) {
        return {};
    }
    cell = within_the_world(cell);
    std::vector<Assignment> moves{{place, {"cell"}, cell}};
    if (const auto other = place_on(content, cell); other && other != moved) {
        moves.push_back({other->key(), {"cell"}, moved->as<Place>().cell});
    }
    return assign(content, moves, {phrase("Move %1"), {moved->name()}});
}

Edit toggle_road(const Snapshot& content, const RecordKey& first, const RecordKey& second) {
    const auto from = content.find(first);
    const auto to = content.find(second);
    if (!from || !to || from == to) {
        return {};
    }
    std::vector<Assignment> removals;
    for (const auto& [end, other] : {std::pair(from, to), std::pair(to, from)}) {
        for (const auto& reference : references_of(*end)) {
            if (Place::is_road(reference.path) && reference.id == other->id()) {
                // The last first, so that the others keep their positions.
                removals.insert(removals.begin(), {end->key(), reference.path, std::nullopt});
            }
        }
    }
    auto edit =
        removals.empty() ? append_item(content, first, {"roads"}, second.id) : assign(content, removals, {});
    edit.label = {removals.empty() ? phrase("Draw a road from %1 to %2")
                                   : phrase("Remove the road from %1 to %2"),
                  {from->name(), to->name()}};
    return edit;
}

Cell free_cell(const Snapshot& content, Cell cell) {
    while (place_on(content, cell)) {
        ++cell.x;
    }
    return within_the_world(cell);
}

Edit keeping_the_start(const Snapshot& content, Edit edit) {
    const auto leaves_a_place = [](const Change& change) {
        return change.after && &change.after->kind() == &Place::kind();
    };
    if (!content.project()->as<Project>().start.place.empty() ||
        std::ranges::none_of(edit.changes, leaves_a_place)) {
        return edit;
    }
    const auto changed = content.with(edit);
    const auto was_first = first_finished_place(content);
    const auto is_first = first_finished_place(changed);
    auto start = was_first ? was_first : is_first;
    if (const auto own = std::ranges::find(edit.changes, was_first, &Change::before);
        was_first && own != edit.changes.end()) {
        start = own->after;
    }
    if (!start || start->is_draft() || (was_first && start == changed.records(Place::kind()).front())) {
        return edit;
    }
    auto both = edit.followed_by(assign(changed, {Project::key(), {"start", "place"}, start->id()}));
    both.label = edit.label;
    return both;
}

Proposal add_place(const Snapshot& content, const RecordKey& key, const std::string& name, Cell cell) {
    return add_record(content, key, Value::Object{{"name", name}, {"cell", free_cell(content, cell)}});
}

} // namespace creel
