#include "content/check/never_shown.h"

#include "content/check/fights.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/kinds/bait.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/fish.h"
#include "content/model/kinds/gear.h"
#include "content/model/kinds/spot.h"
#include "content/model/kinds/tile.h"
#include "content/model/shown_tiles.h"

#include <algorithm>
#include <climits>
#include <map>
#include <set>
#include <utility>

namespace creel {
namespace {

/// What can come about in one fight. It errs toward what can, so that it raises no false alarm.
class Outlook {
public:
    Outlook(const Snapshot& content, const Fight& fight, const std::vector<std::string>& painted)
        : content_(content), fight_(fight) {
        const auto switches = fight.switches();
        for (std::size_t known = SIZE_MAX; std::exchange(known, live_.size()) != live_.size();) {
            tiles_ = shown_tiles(content, painted, live_);
            for (const auto& own : switches) {
                if (std::ranges::count(live_, own.fields) == 0 && !why_never_on(*own.fields)) {
                    live_.push_back(own.fields);
                }
            }
        }
    }

    bool shows(const std::string& tile) const { return std::ranges::count(tiles_, tile) > 0; }

    std::optional<Message> why_never_on(const Switch& own) const {
        if (own.starts_on) {
            return std::nullopt;
        }
        if (!own.on) {
            return phrase("nothing is set to turn it on");
        }
        if (own.on->count >= max_beats()) {
            return Message(phrase("it counts to %1, and the fight is over after %2 (beat|beats)"),
                           {own.on->count, max_beats()});
        }
        if (own.on->event == Trigger::Event::yank && fight_.boss && !has_a_yank(fight_.boss->as<Boss>())) {
            return phrase("it waits for a yank, and the loadout has none");
        }
        const auto tile =
            own.on->event == Trigger::Event::tile ? content_.find(Tile::kind(), own.on->tile) : nullptr;
        if (tile && !shows(tile->id())) {
            return Message(phrase("it waits for %1, which is never on the map"), {tile->name()});
        }
        if (tile && !tile->as<Tile>().passable && !can_strand_on(tile->id())) {
            return Message(phrase("it waits for %1, where no fish can swim"), {tile->name()});
        }
        return std::nullopt;
    }

private:
    int max_beats() const {
        const auto spot =
            fight_.boss ? content_.find(Spot::kind(), fight_.boss->as<Boss>().spot) : fight_.map_owner;
        return spot ? spot_rules(content_, spot->as<Spot>()).tile.max_beats : INT_MAX;
    }

    bool has_a_yank(const Boss& boss) const {
        const auto bait = content_.find(Bait::kind(), boss.bait);
        return (bait && !bait->as<Bait>().effects.yanks.empty()) ||
               std::ranges::any_of(boss.loadout, [this](const std::string& id) {
                   const auto piece = content_.find(Gear::kind(), id);
                   return !piece || !piece->as<Gear>().effects.yanks.empty();
               });
    }

    /// Whether a cell can change while the fish is on it. A swap that ends does so too.
    bool can_strand_on(const std::string& tile) const {
        return std::ranges::any_of(live_, [](const Switch* own) { return !own->swaps.empty(); }) ||
               std::ranges::any_of(tiles_, [&](const std::string& id) {
                   const auto record = content_.find(Tile::kind(), id);
                   return record && record->as<Tile>().becomes == tile;
               });
    }

    const Snapshot& content_;
    const Fight& fight_;
    std::vector<const Switch*> live_;
    std::vector<std::string> tiles_;
};

/// Whether the field is one that does nothing unless its tile is on the map.
bool needs_its_tile(const Reference& reference) {
    const auto key = reference.field->key;
    return key == "seeks" || key == "tires_on" || (key == "swaps" && reference.is_key);
}

void check_tiles(const Snapshot& content, const Fight& fight, const Outlook& outlook, Report& report) {
    for (const auto& record : std::set{fight.boss, fight.fish, fight.map_owner}) {
        for (const auto& reference : record->references()) {
            const auto tile = needs_its_tile(reference) ? content.find(Tile::kind(), reference.id) : nullptr;
            // A draft must not fail the build through a record that it shares.
            if (tile && !outlook.shows(tile->id()) && (record == fight.boss || !fight.boss->is_draft())) {
                report.add(
                    record,
                    {.code = codes::tile_not_on_map,
                     .field = reference.path,
                     .message =
                         {phrase(
                              "%1 names %2, which is never on the map of %3. Paint it there, or choose another tile."),
                          {reference.field->name(), tile->name(), fight.boss->name()}},
                     .remedy = Remedy{.label = phrase("Remove the reference"), .clear = reference.path}});
            }
        }
    }
}

Flaw never_on(const ListedSwitch& own, const Message& reason) {
    return {.code = codes::switch_never_on,
            .field = own.path,
            .message = {phrase("%1 can never turn on: %2. Change that, or remove the switch."),
                        {own.fields->shown_name(), reason}},
            .remedy = Remedy{.label = phrase("Remove the switch"), .clear = own.path}};
}

/// Why each switch never turns on. It is sound if any of its fights can turn it on.
using SwitchVerdicts = std::map<const Switch*, std::pair<ListedSwitch, std::optional<Message>>>;

void check_fights(const Snapshot& content, const RecordPtr& record, SwitchVerdicts& verdicts,
                  Report& report) {
    std::vector<std::string> painted;
    for (const auto& fight : fights_of(content, record)) {
        const auto switches = fight.switches();
        if (switches.empty() && !fight.boss) {
            continue;
        }
        if (painted.empty()) {
            painted = painted_tiles(*own_map(*fight.map_owner));
        }
        const Outlook outlook(content, fight, painted);
        for (const auto& own : switches) {
            const auto reason = outlook.why_never_on(*own.fields);
            auto& verdict = verdicts.try_emplace(own.fields, own, reason).first->second;
            verdict.second = reason ? verdict.second : std::nullopt;
        }
        if (fight.boss) {
            check_tiles(content, fight, outlook, report);
        }
    }
}

} // namespace

void check_never_shown(const Snapshot& content, Report& report) {
    SwitchVerdicts verdicts;
    for (const auto* kind : {&Spot::kind(), &Boss::kind()}) {
        for (const auto& record : content.records(*kind)) {
            check_fights(content, record, verdicts, report);
        }
    }
    for (const auto& verdict : verdicts) {
        if (const auto& [own, reason] = verdict.second; reason) {
            report.add(own.record, never_on(own, *reason));
        }
    }
}

} // namespace creel
