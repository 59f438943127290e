#include "content/check/fights.h"
#include "content/check/record_checks.h"
#include "content/model/edit/field_edits.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/tactic.h"
#include "content/model/shown_tiles.h"

#include <algorithm>

namespace creel {
namespace {

bool has_id(std::span<const ListedSwitch> switches, const std::string& id) {
    return std::ranges::any_of(switches, [&id](const ListedSwitch& own) { return own.fields->id == id; });
}

Fix rename(const ListedSwitch& own, std::span<const ListedSwitch> others) {
    auto id = own.fields->id;
    for (int number = 2; has_id(others, id); ++number) {
        id = own.fields->id + '_' + std::to_string(number);
    }
    return {{phrase("Change to %1"), {in_quotes(id)}},
            [key = own.record->key(), path = own.path / "id", id](const Snapshot& content) {
                return assign(content, {key, path, id});
            }};
}

void check_triggers(const ListedSwitch& own, Report& report) {
    for (const auto& [key, trigger] : {std::pair("on", own.fields->on), {"off", own.fields->off}}) {
        if (trigger && trigger->event == Trigger::Event::tile && trigger->tile.empty()) {
            report.add(
                own.record,
                {.code = codes::bad_value,
                 .field = own.path / key,
                 .message = {phrase("%1 waits for a beat to end on a tile, but names none. Choose one."),
                             {own.fields->shown_name()}}});
        }
    }
}

/// Whether there are no more than the limit.
bool check_own(const RecordPtr& record, Report& report) {
    const auto switches = own_switches(record);
    if (switches.size() > limits::switches) {
        report.add(
            record,
            {.code = codes::limit,
             .field = switches[limits::switches].path,
             .message = {phrase("There are more than %1 switches here, which is the limit. Remove some."),
                         {limits::switches}}});
        return false;
    }
    for (std::size_t index = 0; const auto& own : switches) {
        check_triggers(own, report);
        if (has_id(std::span(switches).first(index++), own.fields->id)) {
            report.add(record,
                       {.code = codes::duplicate_switch,
                        .field = own.path / "id",
                        .message = {phrase("Two switches have the id %1. Give this one another."),
                                    {in_quotes(own.fields->id)}}},
                       rename(own, switches));
        }
    }
    return true;
}

void check_clashes(const RecordPtr& record, const Fight& fight, Report& report) {
    const auto of_the_fish = own_switches(fight.fish);
    for (const auto& own : of_the_fish.empty() ? of_the_fish : own_switches(fight.map_owner)) {
        if (has_id(of_the_fish, own.fields->id)) {
            report.add(
                record,
                {.code = codes::duplicate_switch,
                 .field = record == own.record ? own.path / "id" : Path{"fish"},
                 .message =
                     {phrase(
                          "The map of %1 and the fish %2 each have a switch with the id %3. Give one of them another."),
                      {own.record->name(), fight.fish->name(), in_quotes(own.fields->id)}}},
                rename(own, fight.switches()));
        }
    }
}

void check_tactics(const Fight& fight, Report& report) {
    for (std::size_t index = 0; const auto& text : fight.boss->as<Boss>().tactics) {
        const Path field{"tactics", index++};
        if (const auto tactic = Tactic::parse(text);
            tactic && tactic->type == Tactic::Type::switched && !has_id(fight.switches(), tactic->id)) {
            report.add(
                fight.boss,
                {.code = codes::missing_reference,
                 .field = field,
                 .message =
                     {phrase(
                          "Neither the map nor the fish has a switch with the id %1. Add it, or remove the tactic."),
                      {in_quotes(tactic->id)}},
                 .remedy = Remedy{.label = phrase("Remove the tactic"), .clear = field}});
        }
    }
}

/// The fights of one record share a board.
void check_tile_count(const Snapshot& content, const RecordPtr& record, std::span<const Fight> fights,
                      Report& report) {
    std::vector<const Switch*> switches;
    std::ranges::transform(own_switches(fights.front().map_owner), std::back_inserter(switches),
                           &ListedSwitch::fields);
    for (const auto& fight : fights) {
        std::ranges::transform(own_switches(fight.fish), std::back_inserter(switches), &ListedSwitch::fields);
    }
    std::vector<std::string> tiles;
    for (const auto& entry : own_map(*fights.front().map_owner)->legend) {
        tiles.push_back(entry.second);
    }
    if (tiles.size() <= limits::legend_entries &&
        shown_tiles(content, tiles, switches).size() > limits::map_tiles) {
        report.add(
            record,
            {.code = codes::limit,
             .field = {"map"},
             .message = {
                 phrase(
                     "With its switches and its wear, the map can show more than %1 tiles, which is the limit. Use fewer."),
                 {limits::map_tiles}}});
    }
}

} // namespace

void check_switches(const Snapshot& content, const RecordPtr& record, Report& report) {
    const auto fights = check_own(record, report) ? fights_of(content, record) : std::vector<Fight>();
    for (const auto& fight : fights) {
        check_clashes(record, fight, report);
        if (fight.boss) {
            check_tactics(fight, report);
        }
    }
    if (!fights.empty()) {
        check_tile_count(content, record, fights, report);
    }
}

} // namespace creel
