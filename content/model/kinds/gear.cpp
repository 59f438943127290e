#include "content/model/kinds/gear.h"

#include "content/model/kinds/scenery.h"
#include "content/model/schema/declare.h"
#include "content/model/snapshot.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace creel {
namespace {

constexpr std::array slots{Choice{"rod", phrase("Rod")},         Choice{"line", phrase("Line")},
                           Choice{"reel", phrase("Reel")},       Choice{"hook", phrase("Hook")},
                           Choice{"float", phrase("Float")},     Choice{"sinker", phrase("Sinker")},
                           Choice{"clothes", phrase("Clothes")}, Choice{"box", phrase("Box")},
                           Choice{"charm", phrase("Charm")}};

constexpr auto gear_fields = record_fields<Gear>(
    field<&Gear::slot>({.key = "slot",
                        .label = phrase("Slot"),
                        .help = phrase("An angler carries one piece in each slot, and several charms."),
                        .choices = slots,
                        .required = true,
                        .choices_from = "gear_slots"}),
    field<&Gear::tier>({.key = "tier",
                        .label = phrase("Tier"),
                        .help = phrase("The stage of the game that the piece is meant for."),
                        .bounds = {1_dec, 99_dec}}),
    field<&Gear::parent>(
        {.key = "parent",
         .label = phrase("Parent"),
         .help = phrase("It is sold only to an angler who owns this piece, and has mastered it."),
         .refers_to = "gear",
         .career = true,
         .heading = phrase("How it is earned")}),
    field<&Gear::mastery>(
        {.key = "mastery",
         .label = phrase("Mastery"),
         .help = phrase("The perfect catches, of fish of at least its tier, that master it."),
         .unit = phrase("catches"),
         .bounds = {0_dec, 10'000_dec},
         .career = true}),
    field<&Gear::masters_on>(
        {.key = "masters_on",
         .label = phrase("Mastered in"),
         .help = phrase("The landings whose perfect catches count. An instant catch is never perfect."),
         .choices = landing_choices,
         .takes_lone_item = true,
         .career = true}),
    field<&Gear::cost>({.key = "cost",
                        .label = phrase("Cost"),
                        .help = phrase("What a place that sells it asks."),
                        .career = true}),
    field<&Gear::effects>({.key = "effects",
                           .label = phrase("Effects"),
                           .help = phrase("What it does while it is carried."),
                           .sparse = true}),
    field<&Gear::requirements>(requires_spec(phrase("What it takes to buy it, and to carry it."))),
    field<&Gear::picture>(
        picture_spec(phrase("A picture under assets/, shown in place of the generated one."))));

constexpr Kind gear_kind{.key = "gear",
                         .one = phrase("Gear"),
                         .many = phrase("Gear"),
                         .icon = "tools",
                         .table = &Gear::table,
                         .common = &common_of<Gear>};

} // namespace

const Kind& Gear::kind() {
    return gear_kind;
}

const Table& Gear::table() {
    return table_for<Gear>(gear_fields);
}

Phrase slot_label(const Snapshot& content, GearSlot slot) {
    return content.table(Gear::kind()).find("slot")->label_of(static_cast<std::size_t>(slot));
}

std::vector<std::string> with_piece(const Snapshot& content, std::vector<std::string> loadout,
                                    const Record& piece) {
    const auto slot = piece.as<Gear>().slot;
    std::erase_if(loadout, [&](const std::string& id) {
        const auto other = content.find(gear_kind, id);
        return other && other->as<Gear>().slot == slot && slot != GearSlot::charm;
    });
    loadout.push_back(piece.id());
    return loadout;
}

std::vector<RecordPtr> lineage(const Snapshot& content, RecordPtr gear) {
    std::vector<RecordPtr> pieces;
    for (std::unordered_set<const Record*> seen; gear && seen.insert(gear.get()).second;
         gear = content.find(gear_kind, gear->as<Gear>().parent)) {
        pieces.push_back(gear);
    }
    return pieces;
}

std::vector<std::vector<RecordPtr>> gear_cycles(const Snapshot& content) {
    std::vector<std::vector<RecordPtr>> cycles;
    std::unordered_map<const Record*, const Record*> first_met_from;
    for (const auto& origin : content.records(gear_kind)) {
        auto gear = origin;
        while (gear && first_met_from.emplace(gear.get(), origin.get()).second) {
            gear = content.find(gear_kind, gear->as<Gear>().parent);
        }
        if (gear && first_met_from.at(gear.get()) == origin.get()) {
            auto& cycle = cycles.emplace_back(lineage(content, gear));
            std::ranges::rotate(cycle, std::ranges::min_element(cycle, {}, &Record::id));
        }
    }
    return cycles;
}

} // namespace creel
