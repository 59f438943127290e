#include "tests/content/exchange/table/random_content.h"

#include "tests/support/fixtures.h"

#include <random>

namespace creel::test {
namespace {

/// Makes fields by walking a table.
class RandomFields {
public:
    explicit RandomFields(unsigned seed) : dice_(seed) {}

    Value of(const Table& table) {
        Value fields = Value::Object{};
        for (const auto& field : table.fields) {
            if (below(field.required ? 12 : 5) > (field.required ? 0U : 2U)) {
                fields[field.key] = below(8) == 0 ? *table.defaults.find(field.key) : whole(field);
            }
        }
        if (below(8) == 0) {
            fields["x" + words()] = anything();
        }
        return fields;
    }

private:
    std::size_t below(std::size_t past) { return dice_() % past; }

    std::string words() {
        static const std::vector<std::string> pieces{"007",
                                                     "=1+1",
                                                     "'x",
                                                     "'=",
                                                     "+",
                                                     "-",
                                                     "@",
                                                     " ",
                                                     "\n",
                                                     "\r\n",
                                                     "\t",
                                                     ",",
                                                     ";",
                                                     "|",
                                                     "\"",
                                                     ": ",
                                                     "json:",
                                                     "#N/A",
                                                     "Pike, Northern",
                                                     "é",
                                                     "e\u0301",
                                                     "鯉🐟",
                                                     "\u00A0",
                                                     "_x0041_",
                                                     "\x01",
                                                     std::string(1, '\0'),
                                                     "<b>&amp;",
                                                     "1,200",
                                                     "TRUE",
                                                     "none",
                                                     "Total",
                                                     "name",
                                                     "\\",
                                                     "|a|\n|---|\n",
                                                     "=\"",
                                                     "\uFEFF",
                                                     "\uFFFF",
                                                     "\u2028",
                                                     "\u0085",
                                                     "r0",
                                                     "r1"};
        std::string text;
        for (auto count = below(4); count > 0; --count) {
            text += pieces[below(pieces.size())];
        }
        return text;
    }

    Value anything() {
        const std::vector<Value> values{Value(),
                                        true,
                                        words(),
                                        json("1.23456"),
                                        json("-1e30"),
                                        Value::List{words(), 2},
                                        Value::Object{{words(), Value()}},
                                        Value::Object{}};
        return values[below(values.size())];
    }

    Decimal number(const Field& field, std::int64_t step) {
        const auto steps = std::min<std::int64_t>(
            (field.bounds.max.thousandths - field.bounds.min.thousandths) / step, 5000);
        return {field.bounds.min.thousandths +
                (step * static_cast<std::int64_t>(below(static_cast<std::size_t>(steps) + 1)))};
    }

    std::string id() { return below(6) == 0 ? words() : 'r' + std::to_string(below(12)); }

    Value whole(const Field& field) {
        if (below(25) == 0) {
            return anything();
        }
        Value::List items;
        Value entries = Value::Object{};
        for (auto count = field.is_list || field.is_dictionary ? below(4) : 0; count > 0; --count) {
            entries[id()] = items.emplace_back(item(field));
        }
        return field.is_list ? items : field.is_dictionary ? entries : item(field);
    }

    Value item(const Field& field) {
        switch (field.shape) {
        case Shape::flag:
            return below(2) == 0;
        case Shape::whole:
            return number(field, Decimal::one);
        case Shape::decimal:
            return number(field, 1);
        case Shape::range:
            return Range{field.bounds.min, number(field, 1)};
        case Shape::cell:
            return Range{number(field, Decimal::one), number(field, Decimal::one)};
        case Shape::chance:
            return 1 / static_cast<double>(1 + below(100'000));
        case Shape::scaled:
            return Value::Object{{"base", number(field, Decimal::one)}, {"per_level", json("-0.125")}};
        case Shape::colour:
            return "#00Ab12";
        case Shape::dice:
            return below(2) == 0 ? Value("2d6+1") : Value(3);
        case Shape::choice_or_reference:
            return std::string(field.id_prefixes[below(field.id_prefixes.size())].text) + id();
        case Shape::choice:
            return field.choices[below(field.choices.size())].key;
        case Shape::reference:
            return id();
        case Shape::group:
        case Shape::overrides:
            return of(field.table());
        case Shape::raw:
            return anything();
        case Shape::text:
            break;
        }
        return words();
    }

    std::mt19937 dice_;
};

} // namespace

Snapshot random_content(unsigned seed, int count) {
    RandomFields random(seed);
    std::vector<RecordPtr> records;
    for (const auto* kind : all_kinds()) {
        for (int number = 0; number < (kind->single ? 1 : count); ++number) {
            records.push_back(
                Record::make({kind, kind->single ? std::string(kind->key) : 'r' + std::to_string(number)},
                             random.of(kind->table())));
        }
    }
    return Snapshot(records);
}

} // namespace creel::test
