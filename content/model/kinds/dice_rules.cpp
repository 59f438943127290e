#include "content/model/kinds/dice_rules.h"

#include "content/model/id.h"
#include "content/model/kinds/project.h"
#include "content/model/kinds/spot.h"
#include "content/model/limits.h"
#include "content/model/record.h"
#include "content/model/schema/declare.h"

#include <algorithm>

namespace creel {
namespace {

constexpr Range total_bounds{Decimal::whole(-10'000), 10'000_dec};

template <class Row>
constexpr auto from_field = field<&Threshold::from, Row>(
    {.key = "from",
     .label = phrase("From"),
     .help = phrase("The lowest total of this row. Leave it empty in the first row."),
     .bounds = total_bounds});
template <class Row>
constexpr auto to_field = field<&Threshold::to, Row>(
    {.key = "to",
     .label = phrase("To"),
     .help = phrase("The highest total of this row. Leave it empty in the last row."),
     .bounds = total_bounds});
template <class Row>
constexpr auto id_field = field<&Grade::id, Row>({.key = "id",
                                                  .label = phrase("Id"),
                                                  .help = phrase("What prices and scripts call it."),
                                                  .style = TextStyle::id,
                                                  .required = true});
template <class Row>
constexpr auto title_field = field<&Grade::name, Row>(
    {.key = "name",
     .label = phrase("Name"),
     .help = phrase("What players see it called. Left empty, it is made from the id."),
     .for_players = true});

constexpr std::array check_fields{from_field<CheckRow>, to_field<CheckRow>,
                                  field<&CheckRow::modifier>({.key = "modifier",
                                                              .label = phrase("Modifier"),
                                                              .help = phrase("Added to the catch roll."),
                                                              .bounds = {Decimal::whole(-1000), 1000_dec}})};

constexpr std::array grade_fields{id_field<Grade>, title_field<Grade>, from_field<Grade>, to_field<Grade>};

std::vector<std::string> grade_ids(const Snapshot& content, const Record& record) {
    const auto rules =
        &record.kind() == &Spot::kind() ? spot_rules(content, record.as<Spot>()) : project_rules(content);
    std::vector<std::string> ids;
    std::ranges::transform(rules.dice.grades, std::back_inserter(ids), &Grade::id);
    return ids;
}

constexpr std::array size_fields{
    id_field<Size>,
    title_field<Size>,
    from_field<Size>,
    to_field<Size>,
    field<&Size::ranks>({.key = "ranks",
                         .label = phrase("Ranks"),
                         .help = phrase("Fish of these ranks may bite. Left empty, nothing does."),
                         .bounds = {1_dec, Decimal::whole(limits::rank)}}),
    field<&Size::prices>({.key = "prices",
                          .label = phrase("Prices"),
                          .help = phrase("What a trophy of this size sells for, in each grade."),
                          .bounds = {0_dec, 1'000'000_dec},
                          .wanted_keys = &grade_ids})};

constexpr std::array dice_fields{
    field<&DiceRules::checks>({.key = "checks",
                               .label = phrase("Cast check"),
                               .help = phrase("A d20 plus dexterity gives a modifier for the catch roll."),
                               .tabular = true}),
    field<&DiceRules::sizes>(
        {.key = "sizes",
         .label = phrase("Sizes and prices"),
         .help = phrase("The catch roll picks a size: a d20 plus that modifier and the catch bonus."),
         .tabular = true}),
    field<&DiceRules::grades>(
        {.key = "grades",
         .label = phrase("Grades"),
         .help = phrase("The type roll picks a grade: a d20 plus the type bonus and luck."),
         .tabular = true}),
    field<&DiceRules::roll_ms>({.key = "roll_ms",
                                .label = phrase("Roll time"),
                                .help = phrase("How long each step of a cast is shown."),
                                .unit = phrase("ms"),
                                .bounds = {0_dec, 10'000_dec}})};

} // namespace

std::string Grade::title() const {
    return name.empty() ? name_from_id(id) : name;
}

int Size::price(const Grade& grade) const {
    const auto found = prices.find(grade.id);
    return found == prices.end() ? 0 : found->second;
}

std::vector<CheckRow> DiceRules::default_checks() {
    return {{{{}, 11}, -2}, {{12, 16}, 0}, {{17, {}}, 2}};
}

std::vector<Size> DiceRules::default_sizes() {
    const auto size = [](const char* id, Threshold totals, Range ranks, const std::array<int, 5>& prices) {
        Size row{{totals, id}, ranks};
        for (std::size_t index = 0; const auto& grade : default_grades()) {
            row.prices[grade.id] = prices.at(index++);
        }
        return row;
    };
    static const std::vector<Size> sizes{
        {{{{}, 5}, "nothing"}},
        size("small", {6, 10}, {1_dec, 4_dec}, {2, 5, 8, 15, 25}),
        size("medium", {11, 16}, {5_dec, 9_dec}, {6, 12, 20, 35, 55}),
        size("large", {17, 19}, {10_dec, 14_dec}, {12, 25, 40, 65, 100}),
        size("very_large", {20, 20}, {15_dec, 19_dec}, {20, 40, 65, 100, 150}),
        size("legendary", {21, {}}, {20_dec, 20_dec}, {75, 120, 175, 225, 300})};
    return sizes;
}

std::vector<Grade> DiceRules::default_grades() {
    return {{{{}, 5}, "common"},
            {{6, 10}, "rare"},
            {{11, 15}, "enchanted"},
            {{16, 18}, "golden"},
            {{19, {}}, "legendary"}};
}

const Table& CheckRow::table() {
    return table_for<CheckRow>(check_fields);
}

const Table& Grade::table() {
    return table_for<Grade>(grade_fields);
}

const Table& Size::table() {
    return table_for<Size>(size_fields);
}

const Table& DiceRules::table() {
    return table_for<DiceRules>(dice_fields);
}

} // namespace creel
