#include "content/model/kinds/cues.h"

#include "content/model/schema/declare.h"

#include <algorithm>

namespace creel {
namespace {

template <Cue Which>
consteval Field cue_field(std::string_view key, Phrase label) {
    Field row{{.key = key,
               .label = label,
               .help = phrase("A sound under assets/, played in place of the built-in one."),
               .asset = AssetType::sound}};
    row.shape = Shape::text;
    row.reach = [](Slot owner, std::string_view /*key*/) {
        return Slot::of(std::get<static_cast<std::size_t>(Which)>(owner.as<CueSounds>().files));
    };
    return row;
}

constexpr std::array cue_fields{cue_field<Cue::cast>("cast", phrase("A cast")),
                                cue_field<Cue::splash>("splash", phrase("A splash")),
                                cue_field<Cue::bite>("bite", phrase("A bite")),
                                cue_field<Cue::tug>("tug", phrase("A yank or a block")),
                                cue_field<Cue::knock>("knock", phrase("A knock or a snag")),
                                cue_field<Cue::die>("die", phrase("A die")),
                                cue_field<Cue::hit>("hit", phrase("A hit in a duel")),
                                cue_field<Cue::landed>("landed", phrase("A fish is landed")),
                                cue_field<Cue::lost>("lost", phrase("A fish is lost")),
                                cue_field<Cue::coins>("coins", phrase("Money changes hands")),
                                cue_field<Cue::gift>("gift", phrase("New gear or skill")),
                                cue_field<Cue::refusal>("refusal", phrase("A refusal")),
                                cue_field<Cue::swish>("swish", phrase("A current carries")),
                                cue_field<Cue::tear>("tear", phrase("A tile gives way")),
                                cue_field<Cue::switch_on>("switch_on", phrase("A switch turns on")),
                                cue_field<Cue::switch_off>("switch_off", phrase("A switch turns off")),
                                cue_field<Cue::talk>("talk", phrase("A host speaks")),
                                cue_field<Cue::entrance>("entrance", phrase("A boss arrives")),
                                cue_field<Cue::fanfare>("fanfare", phrase("A boss is caught"))};
static_assert(cue_fields.size() == std::tuple_size_v<decltype(CueSounds::files)>);

} // namespace

std::string_view name_of(Cue cue) {
    return cue_fields.at(static_cast<std::size_t>(cue)).key;
}

std::optional<Cue> cue_named(std::string_view name) {
    const auto position = std::ranges::find(cue_fields, name, &Field::key) - cue_fields.begin();
    return position < std::ssize(cue_fields) ? std::optional(static_cast<Cue>(position)) : std::nullopt;
}

const Table& CueSounds::table() {
    return table_for<CueSounds>(cue_fields);
}

} // namespace creel
