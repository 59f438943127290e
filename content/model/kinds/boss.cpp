#include "content/model/kinds/boss.h"

#include "content/model/kinds/fish.h"
#include "content/model/kinds/spot.h"
#include "content/model/kinds/tactic.h"
#include "content/model/schema/declare.h"
#include "content/model/snapshot.h"

#include <algorithm>

namespace creel {
namespace {

Value temper_of_fish(const Snapshot& content, const Record& boss, const Value& /*phase*/) {
    const auto fish = content.find(Fish::kind(), boss.as<Boss>().fish);
    Phase own{fish ? static_cast<const Temper&>(fish->as<Fish>().tile) : Temper{}};
    return encode(Phase::table(), Slot::of(own));
}

constexpr auto boss_fields = record_fields<Boss>(
    field<&Boss::fish>({.key = "fish",
                        .label = phrase("Fish"),
                        .help = phrase("The fish that is fought. It never bites on ordinary bait."),
                        .refers_to = "fish",
                        .required = true}),
    field<&Boss::spot>({.key = "spot",
                        .label = phrase("Spot"),
                        .help = phrase("Where it lives."),
                        .refers_to = "spots",
                        .required = true}),
    field<&Boss::bait>({.key = "bait",
                        .label = phrase("Bait"),
                        .help = phrase("The special bait that hooks it at its spot."),
                        .refers_to = "baits",
                        .required = true}),
    field<&Boss::map>({.key = "map",
                       .label = phrase("Own map"),
                       .help = phrase("Without one, it is fought on its spot's map."),
                       .painted = true}),
    field<&Boss::phases>({.key = "phases",
                          .label = phrase("Phases"),
                          .help = phrase("How the fish changes as it tires."),
                          .inherits = &temper_of_fish}),
    field<&Boss::loadout>({.key = "loadout",
                           .label = phrase("Loadout"),
                           .help = phrase("The gear that the fight is meant for, and proved with."),
                           .refers_to = "gear",
                           .heading = phrase("The puzzle")}),
    field<&Boss::tactics>(
        {.key = "tactics",
         .label = phrase("Tactics"),
         .help = phrase("What the fight is meant to need. Each is taken away in turn, and must be missed."),
         .choices = Tactic::choices,
         .id_prefixes = Tactic::prefixes}),
    field<&Boss::min_win>(
        {.key = "min_win",
         .label = phrase("Least win chance"),
         .help = phrase("The best play must win at least this often with the loadout: 0.5 is half the time."),
         .bounds = {0_dec, 1_dec},
         .heading = phrase("What the proof asks")}),
    field<&Boss::max_win_without>(
        {.key = "max_win_without",
         .label = phrase("Win limit without a tactic"),
         .help = phrase(
             "Without any one tactic, the best play may win at most this often: 0.001 is once in a thousand."),
         .bounds = {0_dec, 1_dec}}),
    field<&Boss::max_mindless>(
        {.key = "max_mindless",
         .label = phrase("Win limit for mindless play"),
         .help = phrase(
             "A player who does not think may win at most this often. A boss that only teaches a key sets it to 1."),
         .bounds = {0_dec, 1_dec}}),
    field<&Boss::max_states>(
        {.key = "max_states",
         .label = phrase("State limit"),
         .help = phrase("The solver gives up past this many states. Each takes up to 64 bytes of memory."),
         .bounds = {1_dec, Decimal::whole(limits::most_solver_states)}}),
    field<&Boss::hint>({.key = "hint",
                        .label = phrase("Hint"),
                        .help = phrase("Shown to a player who keeps losing."),
                        .style = TextStyle::paragraph,
                        .for_players = true,
                        .heading = phrase("What players are told")}),
    field<&Boss::done_text>({.key = "done_text",
                             .label = phrase("Last words"),
                             .help = phrase("A line or two that the game shows when the boss is caught."),
                             .style = TextStyle::paragraph,
                             .for_players = true,
                             .was_unknown = true}),
    field<&Boss::reward>({.key = "reward",
                          .label = phrase("Reward"),
                          .help = phrase("What the first catch gives, such as a scale."),
                          .career = true}));

constexpr Kind boss_kind{.key = "bosses",
                         .one = phrase("Boss"),
                         .many = phrase("Bosses"),
                         .icon = "trophy",
                         .table = &Boss::table,
                         .common = &common_of<Boss>};

} // namespace

const Kind& Boss::kind() {
    return boss_kind;
}

const Table& Boss::table() {
    return table_for<Boss>(boss_fields);
}

std::vector<Phase> phases_of(const Boss& boss, const Temper& own) {
    std::vector<Phase> phases;
    phases.reserve(boss.phases.size());
    for (const auto& phase : boss.phases) {
        phases.push_back(phase.over({own}));
    }
    return phases;
}

RecordPtr map_owner(const Snapshot& content, const RecordPtr& boss) {
    return boss->as<Boss>().map ? boss : content.find(Spot::kind(), boss->as<Boss>().spot);
}

std::vector<RecordPtr> bosses_at(const Snapshot& content, std::string_view spot) {
    std::vector<RecordPtr> found;
    std::ranges::copy_if(
        spot.empty() ? content.records(Boss::kind()) : content.records_naming(Boss::kind(), spot),
        std::back_inserter(found), [spot](const RecordPtr& boss) { return boss->as<Boss>().spot == spot; });
    return found;
}

} // namespace creel
