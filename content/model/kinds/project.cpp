#include "content/model/kinds/project.h"

#include "content/model/schema/declare.h"
#include "content/model/snapshot.h"

#include <array>

namespace creel {
namespace {

constexpr std::array unit_systems{Choice{"imperial", phrase("Imperial: feet and pounds")},
                                  Choice{"metric", phrase("Metric: metres and kilograms")}};

constexpr std::array saved_query_fields{
    field<&SavedQuery::id>({.key = "id",
                            .label = phrase("Id"),
                            .help = phrase("Another query names it by this, after an @."),
                            .required = true}),
    field<&SavedQuery::query>({.key = "query",
                               .label = phrase("Query"),
                               .help = phrase("Its terms, such as tier=2 tag:sea."),
                               .required = true})};

constexpr std::array project_fields{
    field<&Project::format>({.key = "format",
                             .label = phrase("File format"),
                             .help = phrase("The version of Creel's file format that this project is in."),
                             .bounds = {1_dec, Decimal::whole(Project::current_format)},
                             .required = true,
                             .internal = true}),
    name_field<Project>(),
    description_field<Project>(),
    field<&Project::version>(
        {.key = "version",
         .label = phrase("Version"),
         .help = phrase("Your own version of the content, such as 1.2. Packs carry it.")}),
    field<&Project::language>(
        {.key = "language",
         .label = phrase("Language"),
         .help = phrase("The language of the content's names and descriptions, such as en.")}),
    field<&Project::units>(
        {.key = "units",
         .label = phrase("Units"),
         .help = phrase(
             "What the editor, the game, the guide and spreadsheets show. Files stay in feet and pounds."),
         .choices = unit_systems,
         .was_unknown = true}),
    field<&Project::currencies>({.key = "currencies",
                                 .label = phrase("Currencies"),
                                 .help = phrase("What the game calls its three currencies."),
                                 .was_unknown = true}),
    field<&Project::start>({.key = "start",
                            .label = phrase("Start"),
                            .help = phrase("Where a new game begins, and with what."),
                            .career = true}),
    field<&Project::targets>(
        {.key = "targets",
         .label = phrase("Targets"),
         .help = phrase(
             "The pace of the career and the bosses' win rates, as bots must find them. A check plays them."),
         .career = true,
         .was_unknown = true}),
    field<&Project::ending>({.key = "ending",
                             .label = phrase("Ending"),
                             .help = phrase("What the game says after the last boss, one to a line."),
                             .style = TextStyle::paragraph,
                             .for_players = true,
                             .was_unknown = true}),
    field<&Project::theme>({.key = "theme",
                            .label = phrase("Theme"),
                            .help = phrase("The colours, the font and the pictures of the game's screens."),
                            .was_unknown = true}),
    field<&Project::scenery>(
        scenery_spec(phrase("The title's scenery, which also fills in what a place or a spot leaves out."))),
    field<&Project::angler>({.key = "angler",
                             .label = phrase("Angler"),
                             .help = phrase("How the angler is drawn."),
                             .was_unknown = true}),
    field<&Project::sounds>({.key = "sounds",
                             .label = phrase("Sounds"),
                             .help = phrase("Your own sounds for the game's cues."),
                             .was_unknown = true}),
    field<&Project::rules>(
        {.key = "rules",
         .label = phrase("Rules"),
         .help = phrase("The figures of the whole game. A spot can override each again.")}),
    field<&Project::custom_fields>(
        {.key = "custom_fields",
         .label = phrase("Custom fields"),
         .help = phrase("Fields of your own, which records then hold under custom."),
         .career = true,
         .was_unknown = true}),
    field<&Project::queries>(
        {.key = "queries",
         .label = phrase("Saved queries"),
         .help = phrase("Searches that your team can use again. They stay out of packs."),
         .career = true,
         .was_unknown = true,
         .for_the_team = true}),
    tags_field<Project>(),
    note_field<Project>(),
    field<&Project::id>(
        {.key = "id",
         .label = phrase("Game id"),
         .help = phrase(
             "Tells this game's saves from those of other games. Without one, the name does. Another id starts a new game, so change it only in a copy that is to be another game."),
         .heading = phrase("Saves and checks")}),
    field<&Project::long_shot_tries>(
        {.key = "long_shot_tries",
         .label = phrase("Long shot after"),
         .help =
             phrase("A needed step that takes more casts or tries than this, on average, gets a warning."),
         .unit = phrase("tries"),
         .bounds = {1_dec, 1'000'000_dec},
         .career = true}),
};

constexpr Kind project_kind{.key = "project",
                            .one = phrase("Project"),
                            .many = phrase("Project settings"),
                            .icon = "sliders",
                            .single = true,
                            .table = &Project::table,
                            .common = &common_of<Project>};

} // namespace

const Table& SavedQuery::table() {
    return table_for<SavedQuery>(saved_query_fields);
}

RecordKey Project::key() {
    return {&project_kind, std::string(project_kind.key)};
}

const Kind& Project::kind() {
    return project_kind;
}

const Table& Project::table() {
    return table_for<Project>(project_fields);
}

Rules project_rules(const Snapshot& content) {
    return content.project()->as<Project>().rules.over({});
}

} // namespace creel
