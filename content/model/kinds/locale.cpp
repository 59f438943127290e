#include "content/model/kinds/locale.h"

#include "content/model/schema/declare.h"

namespace creel {
namespace {

constexpr auto locale_fields = record_fields<Locale>(
    field<&Locale::texts>(
        {.key = "texts",
         .label = phrase("Texts"),
         .help = phrase("Each translation, by record and field. The Languages page edits them."),
         .style = TextStyle::paragraph,
         .internal = true,
         .keys_name_texts = true}),
    field<&Locale::translated_from>(
        {.key = "translated_from",
         .label = phrase("Translated from"),
         .help = phrase(
             "Digests of each translation and its original, by which Creel tells that an original was reworded."),
         .internal = true,
         .was_unknown = true,
         .for_the_team = true}));

constexpr Kind locale_kind{.key = "locales",
                           .one = phrase("Locale"),
                           .many = phrase("Locales"),
                           .icon = "translate",
                           .table = &Locale::table,
                           .common = &common_of<Locale>,
                           .translates = true};

} // namespace

const Kind& Locale::kind() {
    return locale_kind;
}

const Table& Locale::table() {
    return table_for<Locale>(locale_fields);
}

std::optional<TextKey> TextKey::parse(std::string_view text) {
    const auto dot = text.find('.');
    auto record = key_for_file(std::string(text.substr(0, dot)).append(".json"));
    if (!record || dot == std::string_view::npos) {
        return std::nullopt;
    }
    return TextKey{std::move(*record), std::string(text.substr(dot + 1))};
}

std::string TextKey::text() const {
    return record.text().append(".").append(field);
}

} // namespace creel
