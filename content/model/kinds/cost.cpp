#include "content/model/kinds/cost.h"

#include "content/model/schema/declare.h"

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

} // namespace

Phrase currency_name(Currency currency) {
    constexpr std::array names{phrase("money"), phrase("quest points"), phrase("scales")};
    return names.at(static_cast<std::size_t>(currency));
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

Message cost_words(const Cost& cost) {
    constexpr std::array ones{phrase("1 coin"), phrase("1 quest point"), phrase("1 scale")};
    constexpr std::array several{phrase("%1 coins"), phrase("%1 quest points"), phrase("%1 scales")};
    std::vector<Message::Argument> parts;
    for (const auto currency : all_currencies) {
        if (const auto amount = amount_in(cost, currency); amount != 0) {
            parts.emplace_back(
                Message((amount == 1 ? ones : several).at(static_cast<std::size_t>(currency)), {amount}));
        }
    }
    return parts.empty() ? phrase("nothing") : listed(parts);
}

} // namespace creel
