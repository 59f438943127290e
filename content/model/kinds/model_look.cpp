#include "content/model/kinds/model_look.h"

#include "content/model/schema/declare.h"

namespace creel {
namespace {

constexpr FieldSpec clip_spec(std::string_view key, Phrase label) {
    return {.key = key,
            .label = label,
            .help = phrase("The name of one of the model's clips. Left empty, the clips' own names decide."),
            .style = TextStyle::clip};
}

constexpr std::array fish_clip_fields{field<&Clips::calm>(clip_spec("swim", phrase("Swimming"))),
                                      field<&Clips::fighting>(clip_spec("fight", phrase("Fighting"))),
                                      field<&Clips::landed>(clip_spec("landed", phrase("Landed")))};

constexpr std::array angler_clip_fields{
    field<&Clips::calm, AnglerClips>(clip_spec("wait", phrase("Waiting"))),
    field<&Clips::fighting, AnglerClips>(clip_spec("fight", phrase("Fighting"))),
    field<&Clips::landed, AnglerClips>(clip_spec("landed", phrase("Holding the catch")))};

} // namespace

const Table& Clips::table() {
    return table_for<Clips>(fish_clip_fields);
}

const Table& AnglerClips::table() {
    return table_for<AnglerClips>(angler_clip_fields);
}

} // namespace creel
