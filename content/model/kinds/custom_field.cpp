#include "content/model/kinds/custom_field.h"

#include "content/model/id.h"
#include "content/model/limits.h"
#include "content/model/schema/declare.h"

#include <algorithm>

namespace creel {
namespace {

constexpr std::array custom_types{Choice{"text", phrase("Text")}, Choice{"number", phrase("Number")},
                                  Choice{"yes_no", phrase("Yes or no")}, Choice{"choice", phrase("Choice")},
                                  Choice{"reference", phrase("Reference")}};

constexpr std::array custom_field_fields{
    field<&CustomField::key>({.key = "key",
                              .label = phrase("Key"),
                              .help = phrase("Its name in files, under custom, such as latin_name."),
                              .required = true}),
    field<&CustomField::type>({.key = "type",
                               .label = phrase("Type"),
                               .help = phrase("What it holds."),
                               .choices = custom_types,
                               .required = true}),
    field<&CustomField::label>({.key = "label",
                                .label = phrase("Label"),
                                .help = phrase("What forms and tables call it. Without one, its key does.")}),
    field<&CustomField::help>(
        {.key = "help", .label = phrase("Help"), .help = phrase("What its tooltip says.")}),
    field<&CustomField::min>({.key = "min",
                              .label = phrase("At least"),
                              .help = phrase("For a number: the lowest that it may be."),
                              .bounds = CustomField::widest}),
    field<&CustomField::max>({.key = "max",
                              .label = phrase("At most"),
                              .help = phrase("For a number: the highest that it may be."),
                              .bounds = CustomField::widest}),
    field<&CustomField::choices>({.key = "choices",
                                  .label = phrase("Choices"),
                                  .help = phrase("For a choice: the values that it may have.")}),
    field<&CustomField::refers_to>(
        {.key = "refers_to",
         .label = phrase("Refers to"),
         .help = phrase("For a reference: the folder of the records that it names, such as fish.")}),
    field<&CustomField::translated>({.key = "translated",
                                     .label = phrase("Translated"),
                                     .help = phrase("For a text: whether locales translate it.")})};

template <auto Member>
consteval Field list_for(std::string_view kind, Phrase label) {
    return field<Member>(
        {.key = kind, .label = label, .help = phrase("Your own fields for the records of this kind.")});
}

constexpr std::array custom_fields_fields{
    list_for<&CustomFields::places>("places", phrase("Places")),
    list_for<&CustomFields::spots>("spots", phrase("Spots")),
    list_for<&CustomFields::bosses>("bosses", phrase("Bosses")),
    list_for<&CustomFields::fish>("fish", phrase("Fish")),
    list_for<&CustomFields::tiles>("tiles", phrase("Tiles")),
    list_for<&CustomFields::baits>("baits", phrase("Baits")),
    list_for<&CustomFields::bait_tables>("bait_tables", phrase("Bait tables")),
    list_for<&CustomFields::gear>("gear", phrase("Gear")),
    list_for<&CustomFields::conditions>("conditions", phrase("Conditions")),
    list_for<&CustomFields::rivals>("rivals", phrase("Rivals")),
    list_for<&CustomFields::quests>("quests", phrase("Quests")),
    list_for<&CustomFields::bait_types>("bait_types", phrase("Bait types")),
    list_for<&CustomFields::gear_slots>("gear_slots", phrase("Gear slots")),
    list_for<&CustomFields::seasons>("seasons", phrase("Seasons")),
    list_for<&CustomFields::weather>("weather", phrase("Weather"))};

} // namespace

std::optional<std::pair<std::string_view, Message>>
CustomField::fault(std::span<const CustomField> earlier) const {
    if (auto reason = id_fault(key)) {
        return {{"key", std::move(*reason)}};
    }
    if (earlier.size() >= limits::custom_fields) {
        return {{"key", {phrase("A kind may have at most %1 custom fields."), {limits::custom_fields}}}};
    }
    if (std::ranges::count(earlier, key, &CustomField::key) > 0) {
        return {{"key", {phrase("Two custom fields have the key %1. Change one."), {in_quotes(key)}}}};
    }
    if (type == CustomType::number && min > max) {
        return {{"min", {phrase("The custom field %1 has its min above its max."), {in_quotes(key)}}}};
    }
    if (type == CustomType::choice && (choices.empty() || choices.size() > limits::choices)) {
        return {{"choices",
                 {phrase("The custom field %1 is a choice, and so needs from 1 to %2 choices."),
                  {in_quotes(key), limits::choices}}}};
    }
    if (type == CustomType::reference && CustomFields::table().find(refers_to) == nullptr) {
        return {
            {"refers_to",
             {phrase(
                  "The custom field %1 is a reference, so its refers_to must be a folder of records, such as fish."),
              {in_quotes(key)}}}};
    }
    return std::nullopt;
}

const Table& CustomField::table() {
    return table_for<CustomField>(custom_field_fields);
}

std::span<const CustomField> CustomFields::of(const Kind& kind) const {
    const auto* row = table().find(kind.key);
    // A row reaches only into what may be changed, but nothing is changed here.
    auto& all = const_cast<CustomFields&>(*this); // NOLINT(cppcoreguidelines-pro-type-const-cast)
    return row != nullptr
               ? std::span<const CustomField>(row->member(Slot::of(all)).as<std::vector<CustomField>>())
               : std::span<const CustomField>();
}

const Table& CustomFields::table() {
    return table_for<CustomFields>(custom_fields_fields);
}

const Table& CustomValues::table() {
    return table_for<CustomValues>({});
}

} // namespace creel
