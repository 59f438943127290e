#include "content/model/kinds/bait_table.h"

#include "content/model/schema/declare.h"

namespace creel {
namespace {

constexpr std::array entry_fields{
    field<&BaitEntry::bait>({.key = "bait",
                             .label = phrase("Bait"),
                             .help = phrase("What is found."),
                             .refers_to = "baits",
                             .required = true}),
    field<&BaitEntry::weight>(
        {.key = "weight",
         .label = phrase("Share"),
         .help = phrase("Higher is commoner: 2 is found twice as often as 1, and 0 never."),
         .bounds = {0_dec, 1'000'000_dec}})};

constexpr auto table_fields = record_fields<BaitTable>(
    field<&BaitTable::dc>({.key = "dc",
                           .label = phrase("Difficulty"),
                           .help = phrase("A search finds bait when a d20 plus luck meets this."),
                           .bounds = {0_dec, 1000_dec}}),
    field<&BaitTable::entries>({.key = "entries",
                                .label = phrase("Baits"),
                                .help = phrase("A search that succeeds draws one of these, by weight."),
                                .tabular = true}),
    field<&BaitTable::requirements>(requires_spec(phrase("What it takes to search here."))));

constexpr Kind table_kind{.key = "bait_tables",
                          .one = phrase("Bait Table"),
                          .many = phrase("Bait tables"),
                          .icon = "binoculars",
                          .table = &BaitTable::table,
                          .common = &common_of<BaitTable>};

} // namespace

const Table& BaitEntry::table() {
    return table_for<BaitEntry>(entry_fields);
}

const Kind& BaitTable::kind() {
    return table_kind;
}

const Table& BaitTable::table() {
    return table_for<BaitTable>(table_fields);
}

} // namespace creel
