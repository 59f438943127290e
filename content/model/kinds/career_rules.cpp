#include "content/model/kinds/career_rules.h"

#include "content/model/limits.h"
#include "content/model/schema/declare.h"

namespace creel {
namespace {

constexpr Phrase minutes = phrase("min");
constexpr Range up_to_a_day{0_dec, 1440_dec};
constexpr Range hours{0_dec, 23_dec};

constexpr std::array career_fields{
    field<&CareerRules::cast_minutes>(
        {.key = "cast_minutes",
         .label = phrase("A cast takes"),
         .help = phrase("How far a cast, or a match with a rival, moves the clock."),
         .unit = minutes,
         .bounds = up_to_a_day}),
    field<&CareerRules::search_minutes>({.key = "search_minutes",
                                         .label = phrase("A search takes"),
                                         .help = phrase("How far searching a bait table moves the clock."),
                                         .unit = minutes,
                                         .bounds = up_to_a_day}),
    field<&CareerRules::road_minutes>({.key = "road_minutes",
                                       .label = phrase("A road takes"),
                                       .help = phrase("How far each road of a journey moves the clock."),
                                       .unit = minutes,
                                       .bounds = up_to_a_day}),
    field<&CareerRules::start_hour>({.key = "start_hour",
                                     .label = phrase("First hour"),
                                     .help = phrase("The clock of a new game."),
                                     .bounds = hours}),
    field<&CareerRules::dawn_hour>({.key = "dawn_hour",
                                    .label = phrase("Dawn"),
                                    .help = phrase("The hour at which night ends."),
                                    .bounds = hours}),
    field<&CareerRules::dusk_hour>({.key = "dusk_hour",
                                    .label = phrase("Dusk"),
                                    .help = phrase("The hour at which night begins."),
                                    .bounds = hours}),
    field<&CareerRules::bait_slots>(
        {.key = "bait_slots",
         .label = phrase("Bait slots"),
         .help = phrase("How many kinds of ordinary bait are carried without a box."),
         .bounds = {0_dec, 1000_dec}}),
    field<&CareerRules::charm_slots>({.key = "charm_slots",
                                      .label = phrase("Charm slots"),
                                      .help = phrase("How many charms are carried without a box."),
                                      .bounds = {0_dec, 1000_dec}}),
    field<&CareerRules::skill_cost>({.key = "skill_cost",
                                     .label = phrase("Skill cost"),
                                     .help = phrase("The quest points that each level of skill costs."),
                                     .bounds = {0_dec, 1000_dec}}),
    field<&CareerRules::skill_per_tier>(
        {.key = "skill_per_tier",
         .label = phrase("Skill for each tier"),
         .help = phrase("Skill can be trained up to this, times the angler's tier."),
         .bounds = {0_dec, 10_dec}}),
    field<&CareerRules::most_favour>({.key = "most_favour",
                                      .label = phrase("Most favour"),
                                      .help = phrase("No more favour than this counts with one host."),
                                      .bounds = {0_dec, Decimal::whole(limits::skill)}}),
    field<&CareerRules::skill_effects>({.key = "skill_effects",
                                        .label = phrase("Each level of skill"),
                                        .help = phrase("What a trained level adds, at every spot.")}),
    field<&CareerRules::favour_effects>(
        {.key = "favour_effects",
         .label = phrase("Each level of favour"),
         .help = phrase("What a level of a host's favour adds, at that host's place.")})};

} // namespace

const Table& CareerRules::table() {
    return table_for<CareerRules>(career_fields);
}

} // namespace creel
