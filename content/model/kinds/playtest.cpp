#include "content/model/kinds/playtest.h"

#include "content/model/limits.h"
#include "content/model/schema/declare.h"

#include <algorithm>

namespace creel {
namespace {

constexpr Range sums{0_dec, Decimal::whole(limits::seed)};

constexpr std::array expectation_fields{
    field<&Expectation::score>({.key = "score",
                                .label = phrase("Score"),
                                .help = phrase("The scores of all its casts, added up."),
                                .bounds = sums}),
    field<&Expectation::landed>({.key = "landed",
                                 .label = phrase("Landed"),
                                 .help = phrase("How many of each fish were landed."),
                                 .bounds = sums,
                                 .keys_refer_to = "fish"}),
    field<&Expectation::lost>({.key = "lost",
                               .label = phrase("Lost"),
                               .help = phrase("How many of each fish got away."),
                               .bounds = sums,
                               .keys_refer_to = "fish"}),
    field<&Expectation::money>({.key = "money",
                                .label = phrase("Money"),
                                .help = phrase("What the angler has at the end."),
                                .bounds = sums}),
    field<&Expectation::tier>({.key = "tier",
                               .label = phrase("Tier"),
                               .help = phrase("The angler's tier at the end."),
                               .bounds = sums}),
    field<&Expectation::xp>({.key = "xp",
                             .label = phrase("Experience"),
                             .help = phrase("The angler's experience at the end. Without it, any will do."),
                             .unit = phrase("xp"),
                             .bounds = sums}),
    field<&Expectation::quests>({.key = "quests",
                                 .label = phrase("Quests"),
                                 .help = phrase("Each of these must be finished at the end."),
                                 .refers_to = "quests"}),
    field<&Expectation::gear>({.key = "gear",
                               .label = phrase("Gear"),
                               .help = phrase("Each of these must be owned at the end."),
                               .refers_to = "gear"})};

/// A playtest has its note first, and says more of it, so the row that every record has is left out.
template <std::size_t Count>
consteval auto with_one_note(const std::array<Field, Count>& rows) {
    std::array<Field, Count - 1> kept;
    std::ranges::remove_copy_if(rows, kept.begin(),
                                [](const Field& row) { return row.key == "note" && row.was_unknown; });
    return kept;
}

constexpr auto playtest_rows = record_fields<Playtest>(
    field<&Common::note, Playtest>({.key = "note",
                                    .label = phrase("Note"),
                                    .help = phrase("What the run is meant to show."),
                                    .style = TextStyle::paragraph}),
    field<&Playtest::expect>({.key = "expect",
                              .label = phrase("Outcome"),
                              .help = phrase("What the run must come to, on any content.")}),
    field<&Playtest::fish>({.key = "fish",
                            .label = phrase("Forced fish"),
                            .help = phrase("Only this fish bites, at the spots that list it."),
                            .refers_to = "fish"}),
    field<&Playtest::seed>({.key = "seed",
                            .label = phrase("Seed"),
                            .help = phrase("Of a lone cast. A career has its own."),
                            .bounds = {0_dec, Decimal::whole(UINT32_MAX)}}),
    field<&Playtest::content_hash>({.key = "content_hash",
                                    .label = phrase("Content hash"),
                                    .help = phrase("Of the content that it was played on."),
                                    .internal = true}),
    field<&Playtest::rules_version>({.key = "rules_version",
                                     .label = phrase("Rules version"),
                                     .help = phrase("The lowest that its content needs."),
                                     .bounds = {1_dec, 1'000'000_dec},
                                     .required = true,
                                     .internal = true}),
    field<&Playtest::angler>({.key = "angler",
                              .label = phrase("Angler"),
                              .help = phrase("The start of a lone cast."),
                              .internal = true}),
    field<&Playtest::career>({.key = "career",
                              .label = phrase("Career"),
                              .help = phrase("The start of a career's run."),
                              .internal = true}),
    field<&Playtest::inputs>({.key = "inputs",
                              .label = phrase("Inputs"),
                              .help = phrase("What the angler did."),
                              .internal = true}),
    field<&Playtest::checksums>({.key = "checksums",
                                 .label = phrase("Checksums"),
                                 .help = phrase("Of the run so far, after each input."),
                                 .internal = true}));

constexpr auto playtest_fields = with_one_note(playtest_rows);

constexpr Kind playtest_kind{.key = "playtests",
                             .one = phrase("Playtest"),
                             .many = phrase("Playtests"),
                             .icon = "record-circle",
                             .table = &Playtest::table,
                             .common = &common_of<Playtest>,
                             .recorded = true};

} // namespace

const Table& Expectation::table() {
    return table_for<Expectation>(expectation_fields);
}

const Kind& Playtest::kind() {
    return playtest_kind;
}

const Table& Playtest::table() {
    return table_for<Playtest>(playtest_fields);
}

} // namespace creel
