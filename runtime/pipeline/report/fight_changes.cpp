#include "runtime/pipeline/report/fight_changes.h"

#include "content/check/fights.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/fish.h"
#include "content/model/name_of.h"
#include "content/model/shown_tiles.h"
#include "content/model/switch_words.h"

namespace creel {
namespace {

void add_flow_and_wear(const Snapshot& content, const Record& record, TextTable& table) {
    const auto& tile = record.as<Tile>();
    if (tile.flow != Flow::none) {
        const auto& way = Tile::table().find("flow")->choices[static_cast<std::size_t>(tile.flow)];
        table.rows.push_back({record.name(), Message(phrase("It carries the fish one cell %1 (%2)."),
                                                     {way.label, flow_arrow(tile.flow)})});
    }
    if (!tile.becomes.empty()) {
        table.rows.push_back({record.name(), Message(phrase("It becomes %1 once a beat has ended on it."),
                                                     {name_of(content, Tile::kind(), tile.becomes)})});
    }
}

} // namespace

TextTable fight_changes(const Snapshot& content, const RecordPtr& record) {
    TextTable table{phrase("What changes in a fight"), {phrase("Name"), phrase("Description")}};
    const bool is_boss = &record->kind() == &Boss::kind();
    const auto owner = is_boss ? map_owner(content, record) : record;
    const auto fish = is_boss ? content.find(Fish::kind(), record->as<Boss>().fish) : nullptr;
    std::vector<const Switch*> switches;
    for (const auto& holder : {owner, fish}) {
        for (const auto& own : holder ? own_switches(holder) : std::vector<ListedSwitch>()) {
            switches.push_back(own.fields);
            const auto words = switch_words(content, *own.fields);
            table.rows.push_back(
                {own.fields->shown_name(),
                 own.fields->text.empty() ? words : Message({"%1 “%2”"}, {words, own.fields->text})});
        }
    }
    if (&record->kind() == &Tile::kind()) {
        add_flow_and_wear(content, *record, table);
    }
    if (const auto* map = owner ? own_map(*owner) : nullptr) {
        for (const auto& id : shown_tiles(content, painted_tiles(*map), switches)) {
            if (const auto tile = content.find(Tile::kind(), id)) {
                add_flow_and_wear(content, *tile, table);
            }
        }
    }
    return table;
}

std::string_view flow_arrow(Flow flow) {
    constexpr std::array arrows{"", "↑", "→", "↓", "←"};
    return arrows.at(static_cast<std::size_t>(flow));
}

} // namespace creel
