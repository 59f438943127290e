#include "content/model/kinds/scenery.h"

#include "content/model/limits.h"
#include "content/model/schema/declare.h"

namespace creel {
namespace {

constexpr std::array settings{Choice{"auto", phrase("Automatic")},    Choice{"river", phrase("River")},
                              Choice{"lake", phrase("Lake")},         Choice{"coast", phrase("Coast")},
                              Choice{"open_sea", phrase("Open sea")}, Choice{"marsh", phrase("Marsh")},
                              Choice{"ice", phrase("Ice")},           Choice{"cave", phrase("Cave")},
                              Choice{"village", phrase("Village")},   Choice{"harbour", phrase("Harbour")}};

constexpr std::array footings{Choice{"land", phrase("Land")}, Choice{"water", phrase("Water")},
                              Choice{"bed", phrase("The bottom")}};

constexpr std::array prop_fields{
    field<&Prop::model>({.key = "model",
                         .label = phrase("Model"),
                         .help = phrase("A glTF file under assets/. It plays its first clip, if it has any."),
                         .required = true,
                         .asset = AssetType::model}),
    field<&Prop::on>({.key = "on",
                      .label = phrase("Stands on"),
                      .help = phrase("Where its copies are scattered. The bottom shows in a dive."),
                      .choices = footings}),
    field<&Prop::size>({.key = "size",
                        .label = phrase("Size"),
                        .help = phrase("At 1, its longest side is about as long as the angler is tall."),
                        .unit = phrase("×"),
                        .bounds = {0.1_dec, 5_dec}}),
    field<&Prop::count>({.key = "count",
                         .label = phrase("Count"),
                         .help = phrase("How many copies stand in a scene."),
                         .bounds = {1_dec, Decimal::whole(limits::prop_copies)}})};

constexpr FieldSpec recolouring(std::string_view key, Phrase label) {
    return {.key = key,
            .label = label,
            .help = phrase("As it looks at noon on a clear day. Left empty, it is the setting's own.")};
}

constexpr std::array scenery_fields{
    field<&Scenery::setting>({.key = "setting",
                              .label = phrase("Setting"),
                              .help = phrase("It brings a sky, banks, water, props and sounds of its own."),
                              .choices = settings}),
    field<&Scenery::sky>(recolouring("sky", phrase("Sky colour"))),
    field<&Scenery::water>(recolouring("water", phrase("Water colour"))),
    field<&Scenery::land>(recolouring("land", phrase("Land colour"))),
    field<&Scenery::rock>(recolouring("rock", phrase("Rock colour"))),
    field<&Scenery::plants>(recolouring("plants", phrase("Plant colour"))),
    field<&Scenery::music>({.key = "music",
                            .label = phrase("Music"),
                            .help = phrase("A sound under assets/, looped in place of the generated music."),
                            .asset = AssetType::sound}),
    field<&Scenery::ambience>(
        {.key = "ambience",
         .label = phrase("Ambience"),
         .help = phrase("A sound under assets/, looped in place of the setting's wind, water and birds."),
         .asset = AssetType::sound}),
    field<&Scenery::props>({.key = "props",
                            .label = phrase("Props"),
                            .help = phrase("Your own models, which stand among the setting's.")})};

} // namespace

const Table& Prop::table() {
    return table_for<Prop>(prop_fields);
}

const Table& Scenery::table() {
    return table_for<Scenery>(scenery_fields);
}

} // namespace creel
