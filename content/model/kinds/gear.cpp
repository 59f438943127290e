#include "content/model/kinds/gear.h"

#include "content/model/declare.h"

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
                        .required = true}),
    field<&Gear::tier>({.key = "tier",
                        .label = phrase("Tier"),
                        .help = phrase("The stage of the game that the piece is meant for."),
                        .bounds = {1_dec, 99_dec}}),
    field<&Gear::effects>(
        {.key = "effects", .label = phrase("Effects"), .help = phrase("What it does while it is carried.")}));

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

Phrase slot_label(GearSlot slot) {
    return slots.at(static_cast<std::size_t>(slot)).label;
}

} // namespace creel
