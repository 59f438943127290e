#include "content/model/kinds/calendar.h"

#include "content/model/kinds/when.h"
#include "content/model/schema/declare.h"

namespace creel {
namespace {

constexpr auto season_fields = record_fields<Season>(
    field<&Season::order>(
        {.key = "order",
         .label = phrase("Order"),
         .help = phrase(
             "Seasons follow each other from the lowest of these, and a new game starts in the first."),
         .bounds = {1_dec, 1000_dec}}),
    field<&Season::days>({.key = "days",
                          .label = phrase("Days"),
                          .help = phrase("How many days of the game it lasts."),
                          .bounds = {1_dec, 100_dec}}));

constexpr std::array skies{Choice{"auto", phrase("Automatic")}, Choice{"clear", phrase("Clear sky")},
                           Choice{"cloudy", phrase("Clouds")},  Choice{"rain", phrase("Rain")},
                           Choice{"storm", phrase("Storm")},    Choice{"snow", phrase("Snow")},
                           Choice{"fog", phrase("Fog")}};

constexpr auto weather_fields = record_fields<Weather>(
    field<&Weather::weight>(
        {.key = "weight",
         .label = phrase("Frequency"),
         .help = phrase("Each day's weather is drawn by these: 2 comes twice as often as 1, and 0 never."),
         .bounds = {0_dec, 10'000_dec}}),
    field<&Weather::seasons>({.key = "seasons",
                              .label = phrase("Seasons"),
                              .help = phrase("It comes only in these. With none listed, it comes in any."),
                              .refers_to = "seasons"}),
    field<&Weather::sky>({.key = "sky",
                          .label = phrase("Sky"),
                          .help = phrase("How it looks and sounds. Automatic goes by the weather's id."),
                          .choices = skies}));

constexpr std::array bite_times_fields{
    field<&BiteTimes::from_hour>({.key = "from_hour",
                                  .label = phrase("From hour"),
                                  .help = phrase("It bites from this hour of the day on."),
                                  .bounds = {0_dec, 24_dec}}),
    field<&BiteTimes::until_hour>(
        {.key = "until_hour",
         .label = phrase("Until hour"),
         .help = phrase("It stops biting at this hour, which may be after midnight: from 22 until 4."),
         .bounds = {0_dec, 24_dec}}),
    field<&BiteTimes::seasons>({.key = "seasons",
                                .label = phrase("Needs season"),
                                .help = phrase("It bites only in these. With none listed, it bites in any."),
                                .refers_to = "seasons"}),
    field<&BiteTimes::weather>({.key = "weather",
                                .label = phrase("Needs weather"),
                                .help = phrase("It bites only in these. With none listed, it bites in any."),
                                .refers_to = "weather"}),
    field<&BiteTimes::prefers_seasons>(
        {.key = "prefers_seasons",
         .label = phrase("Prefers season"),
         .help = phrase("In these it is likelier, by the rules' preferred_appeal."),
         .refers_to = "seasons"}),
    field<&BiteTimes::prefers_weather>(
        {.key = "prefers_weather",
         .label = phrase("Prefers weather"),
         .help = phrase("In these it is likelier, by the rules' preferred_appeal."),
         .refers_to = "weather"})};

constexpr std::array when_fields{
    field<&When::hour>(
        {.key = "hour",
         .label = phrase("Hour"),
         .help = phrase("It also decides between day and night. Without one, no fish's hours count."),
         .bounds = {0_dec, 23_dec}}),
    field<&When::season>({.key = "season",
                          .label = phrase("Season"),
                          .help = phrase("Without one, no fish's seasons count."),
                          .refers_to = "seasons"}),
    field<&When::weather>({.key = "weather",
                           .label = phrase("Weather"),
                           .help = phrase("Without one, no fish's weather counts."),
                           .refers_to = "weather"})};

constexpr Kind season_kind{.key = "seasons",
                           .one = phrase("Season"),
                           .many = phrase("Seasons"),
                           .icon = "calendar3",
                           .table = &Season::table,
                           .common = &common_of<Season>,
                           .rules_version = 2};

constexpr Kind weather_kind{.key = "weather",
                            .one = phrase("Weather"),
                            .many = phrase("Weather"),
                            .icon = "cloud-sun",
                            .table = &Weather::table,
                            .common = &common_of<Weather>,
                            .rules_version = 2};

} // namespace

const Kind& Season::kind() {
    return season_kind;
}

const Table& Season::table() {
    return table_for<Season>(season_fields);
}

const Kind& Weather::kind() {
    return weather_kind;
}

const Table& Weather::table() {
    return table_for<Weather>(weather_fields);
}

const Table& BiteTimes::table() {
    return table_for<BiteTimes>(bite_times_fields);
}

const Table& When::table() {
    return table_for<When>(when_fields);
}

} // namespace creel
