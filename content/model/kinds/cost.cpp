#include "content/model/kinds/cost.h"

#include "content/model/kinds/project.h"
#include "content/model/schema/declare.h"
#include "content/model/snapshot.h"

#include <algorithm>

namespace creel {
namespace {

constexpr std::array cost_fields{field<&Cost::money>({.key = "money",
                                                      .label = phrase("Money"),
                                                      .help = phrase("Earned by selling fish."),
                                                      .bounds = Cost::bounds}),
                                 field<&Cost::quest_points>({.key = "quest_points",
                                                             .label = phrase("Quest points"),
                                                             .help = phrase("Earned from quests."),
                                                             .bounds = Cost::bounds}),
                                 field<&Cost::scales>({.key = "scales",
                                                       .label = phrase("Scales"),
                                                       .help = phrase("Earned by the first catch of a boss."),
                                                       .bounds = Cost::bounds})};

constexpr std::array currency_name_fields{
    field<&CurrencyName::one>({.key = "one",
                               .label = phrase("One"),
                               .help = phrase("What one of them is called, such as pearl."),
                               .for_players = true}),
    field<&CurrencyName::many>({.key = "many",
                                .label = phrase("Several"),
                                .help = phrase("What several are called, such as pearls."),
                                .for_players = true})};

template <auto Member>
consteval Field renaming(const Field& amount) {
    return field<Member>({.key = amount.key, .label = amount.label, .help = amount.help});
}

constexpr std::array currency_names_fields{renaming<&CurrencyNames::money>(cost_fields[0]),
                                           renaming<&CurrencyNames::quest_points>(cost_fields[1]),
                                           renaming<&CurrencyNames::scales>(cost_fields[2])};

const CurrencyName& name_in(const Snapshot& content, Currency currency) {
    return amount_in(content.project()->as<Project>().currencies, currency);
}

} // namespace

const Table& CurrencyName::table() {
    return table_for<CurrencyName>(currency_name_fields);
}

const Table& CurrencyNames::table() {
    return table_for<CurrencyNames>(currency_names_fields);
}

std::optional<std::string> own_name_of(const Snapshot& content, Currency currency) {
    const auto& [one, many] = name_in(content, currency);
    return one.empty() && many.empty() ? std::nullopt : std::optional(many.empty() ? one : many);
}

Message currency_name(const Snapshot& content, Currency currency) {
    constexpr std::array names{phrase("money"), phrase("quest points"), phrase("scales")};
    const auto own = own_name_of(content, currency);
    return own ? Message({"%1"}, {*own}) : names.at(static_cast<std::size_t>(currency));
}

Cost& Cost::operator+=(const Cost& more) {
    constexpr int most = 1'000'000'000;
    for (const auto currency : all_currencies) {
        auto& own = amount_in(*this, currency);
        own = std::min(most, own + amount_in(more, currency));
    }
    return *this;
}

const Table& Cost::table() {
    return table_for<Cost>(cost_fields);
}

Message cost_words(const Snapshot& content, const Cost& cost) {

    constexpr std::array usual{phrase("%1 (coin|coins)"), phrase("%1 quest (point|points)"),
                               phrase("%1 (scale|scales)")};
    std::vector<Message::Argument> parts;
    for (const auto currency : all_currencies) {
        const auto amount = amount_in(cost, currency);
        const auto& one = name_in(content, currency).one;
        if (const auto own = own_name_of(content, currency); own && amount != 0) {
            parts.emplace_back(Message({"%1 %2"}, {amount, amount == 1 && !one.empty() ? one : *own}));
        } else if (amount != 0) {
            parts.emplace_back(Message(usual.at(static_cast<std::size_t>(currency)), {amount}));
        }
    }
    return parts.empty() ? phrase("nothing") : listed(parts);
}

} // namespace creel
