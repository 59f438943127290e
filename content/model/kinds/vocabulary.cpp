#include "content/model/kinds/vocabulary.h"

#include "content/model/schema/declare.h"

namespace creel {
namespace {

constexpr auto bait_type_fields = record_fields<BaitTypeRecord>();
constexpr auto gear_slot_fields = record_fields<GearSlotRecord>();

constexpr Kind bait_type_kind{.key = "bait_types",
                              .one = phrase("Bait type"),
                              .many = phrase("Bait types"),
                              .icon = "tags",
                              .table = &BaitTypeRecord::table,
                              .common = &common_of<BaitTypeRecord>,
                              .rules_version = 2};

constexpr Kind gear_slot_kind{.key = "gear_slots",
                              .one = phrase("Gear slot"),
                              .many = phrase("Gear slots"),
                              .icon = "inboxes",
                              .table = &GearSlotRecord::table,
                              .common = &common_of<GearSlotRecord>,
                              .rules_version = 2};

} // namespace

const Kind& BaitTypeRecord::kind() {
    return bait_type_kind;
}

const Table& BaitTypeRecord::table() {
    return table_for<BaitTypeRecord>(bait_type_fields);
}

const Kind& GearSlotRecord::kind() {
    return gear_slot_kind;
}

const Table& GearSlotRecord::table() {
    return table_for<GearSlotRecord>(gear_slot_fields);
}

} // namespace creel
