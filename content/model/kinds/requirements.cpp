#include "content/model/kinds/requirements.h"

#include "content/model/limits.h"
#include "content/model/schema/declare.h"

namespace creel {
namespace {

constexpr std::array requirement_fields{
    field<&Requirements::tier>({.key = "tier",
                                .label = phrase("Tier"),
                                .help = phrase("The angler must have reached this tier."),
                                .bounds = {0_dec, 99_dec}}),
    field<&Requirements::level>({.key = "level",
                                 .label = phrase("Level"),
                                 .help = phrase("The angler must have reached this duel level."),
                                 .bounds = {0_dec, Decimal::whole(limits::table_rows)}}),
    field<&Requirements::skill>({.key = "skill",
                                 .label = phrase("Skill"),
                                 .help = phrase("The angler must have trained this many levels of skill."),
                                 .bounds = {0_dec, Decimal::whole(limits::skill)}}),
    field<&Requirements::quests>({.key = "quests",
                                  .label = phrase("Quests"),
                                  .help = phrase("These must have been handed in."),
                                  .refers_to = "quests"}),
    field<&Requirements::bosses>({.key = "bosses",
                                  .label = phrase("Bosses"),
                                  .help = phrase("These must have been caught."),
                                  .refers_to = "bosses"}),
    field<&Requirements::gear>({.key = "gear",
                                .label = phrase("Gear"),
                                .help = phrase("These pieces must be owned."),
                                .refers_to = "gear"}),
    field<&Requirements::caught>({.key = "caught",
                                  .label = phrase("Fish caught"),
                                  .help = phrase("One of each must have been landed."),
                                  .refers_to = "fish"}),
    field<&Requirements::caught_size>(
        {.key = "caught_size",
         .label = phrase("Size caught"),
         .help = phrase("A dice cast must have landed this size or a larger one, such as large.")})};

} // namespace

const Table& Requirements::table() {
    return table_for<Requirements>(requirement_fields);
}

} // namespace creel
