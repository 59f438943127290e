#include "content/model/kinds/theme.h"

#include "content/model/schema/declare.h"

namespace creel {
namespace {

constexpr std::array theme_fields{
    field<&GameTheme::panel>({.key = "panel",
                              .label = phrase("Panel colour"),
                              .help = phrase("The ground of menus and cards. It may be dark or light.")}),
    field<&GameTheme::button>({.key = "button",
                               .label = phrase("Button colour"),
                               .help = phrase("Left empty, it follows from the panel's.")}),
    field<&GameTheme::text>(
        {.key = "text",
         .label = phrase("Text colour"),
         .help = phrase("Left empty, it is light on a dark panel, and dark on a light one.")}),
    field<&GameTheme::accent>({.key = "accent",
                               .label = phrase("Accent colour"),
                               .help = phrase("The main button, prices and prizes.")}),
    field<&GameTheme::font>(
        {.key = "font",
         .label = phrase("Font"),
         .help = phrase("A TrueType or OpenType file under assets/, for all of the game's text."),
         .asset = AssetType::font}),
    field<&GameTheme::logo>(
        {.key = "logo",
         .label = phrase("Logo"),
         .help = phrase("A picture under assets/, which the title shows in place of the name."),
         .asset = AssetType::picture}),
    field<&GameTheme::map>(
        {.key = "map",
         .label = phrase("Travel map"),
         .help =
             phrase("A picture under assets/. It is stretched over the places' cells, under their roads."),
         .asset = AssetType::picture})};

constexpr std::array angler_look_fields{
    field<&AnglerLook::coat>(
        {.key = "coat", .label = phrase("Coat colour"), .help = phrase("What the built-in angler wears.")}),
    field<&AnglerLook::model>(
        {.key = "model",
         .label = phrase("Model"),
         .help = phrase(
             "A glTF file under assets/, drawn in place of the built-in angler. The game adds the rod."),
         .asset = AssetType::model}),
    field<&AnglerLook::heading>({.key = "model_heading",
                                 .label = phrase("Model faces"),
                                 .help = phrase("The axis of the model that it looks along."),
                                 .choices = heading_choices}),
    field<&AnglerLook::clips>({.key = "clips",
                               .label = phrase("Clips"),
                               .help = phrase("Which of the model's animations play when.")})};

} // namespace

const Table& GameTheme::table() {
    return table_for<GameTheme>(theme_fields);
}

const Table& AnglerLook::table() {
    return table_for<AnglerLook>(angler_look_fields);
}

} // namespace creel
