#include "content/model/kinds/bait.h"

#include "content/model/kinds/scenery.h"
#include "content/model/schema/declare.h"
#include "content/model/snapshot.h"

namespace creel {
namespace {

constexpr std::array types{Choice{"meat", phrase("Meat")}, Choice{"insect", phrase("Insect")},
                           Choice{"fruit", phrase("Fruit")}, Choice{"special", phrase("Special")}};

constexpr auto bait_fields = record_fields<Bait>(
    field<&Bait::type>(
        {.key = "type",
         .label = phrase("Type"),
         .help =
             phrase("Fish that like this type bite more often. Special bait hooks a boss, and nothing else."),
         .choices = types,
         .required = true,
         .choices_from = "bait_types"}),
    field<&Bait::bites>({.key = "bites",
                         .label = phrase("Bites"),
                         .help = phrase("It is used up after this many fish have bitten it."),
                         .bounds = {1_dec, 1000_dec}}),
    field<&Bait::cost>({.key = "cost",
                        .label = phrase("Cost"),
                        .help = phrase("What a place that sells it asks for one."),
                        .career = true}),
    field<&Bait::effects>({.key = "effects",
                           .label = phrase("Effects"),
                           .help = phrase("What it does while it is on the hook."),
                           .sparse = true}),
    field<&Bait::picture>(
        picture_spec(phrase("A picture under assets/, shown in place of the generated one."))));

constexpr Kind bait_kind{.key = "baits",
                         .one = phrase("Bait"),
                         .many = phrase("Baits"),
                         .icon = "bug",
                         .table = &Bait::table,
                         .common = &common_of<Bait>};

} // namespace

Taste Bait::taste() const {
    constexpr std::array tastes{Taste::meat, Taste::insect, Taste::fruit, Taste::none};
    return type > BaitType::special ? static_cast<Taste>(type) : tastes.at(static_cast<std::size_t>(type));
}

Phrase type_label(const Snapshot& content, BaitType type) {
    return content.table(Bait::kind()).find("type")->label_of(static_cast<std::size_t>(type));
}

Phrase taste_label(const Snapshot& content, Taste taste) {
    return content.table(Fish::kind()).find("likes")->label_of(static_cast<std::size_t>(taste));
}

const Kind& Bait::kind() {
    return bait_kind;
}

const Table& Bait::table() {
    return table_for<Bait>(bait_fields);
}

} // namespace creel
