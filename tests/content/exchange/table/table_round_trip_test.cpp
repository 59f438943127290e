#include "content/exchange/table/table_export.h"
#include "content/starter/starter.h"
#include "tests/content/exchange/table/imported.h"
#include "tests/support/suite.h"

#include <random>

namespace creel::test {
namespace {

/// Makes fields by walking a table: mostly valid, and sometimes rejected, missing or unknown.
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
            return std::string(field.id_prefix) + id();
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

/// What goes wrong when a kind is exported, and imported into the same project and into an empty one.
QString round_trip_fault(const Snapshot& content, const Kind& kind, TableFormat format) {
    const auto bytes = table_bytes(content, kind, format).value();
    const auto again = imported(bytes, content, {}, kind.key);
    const auto anew = imported(bytes, {}, {}, kind.key);
    if (again.is_blocked() || anew.is_blocked()) {
        return messages_of(again.is_blocked() ? again : anew).left(500);
    }
    const auto changed = content.with(again.edit);
    const auto remade = Snapshot().with(anew.edit);
    for (const auto& record : content.records(kind)) {
        for (const auto& back : {changed.find(record->key()), remade.find(record->key())}) {
            if (!same_content(record, back)) {
                return QString::fromStdString(record->key().text() + record->text() +
                                              (back ? back->text() : "is lost"));
            }
        }
    }
    return {};
}

QString round_trip_fault(const Snapshot& content) {
    for (const auto* kind : all_kinds()) {
        for (const auto format : {TableFormat::csv, TableFormat::tsv, TableFormat::xlsx}) {
            if (auto fault = round_trip_fault(content, *kind, format); !fault.isEmpty()) {
                return fault;
            }
        }
    }
    return {};
}

} // namespace

class TableRoundTripTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void the_starter_comes_back_unchanged() { QCOMPARE(round_trip_fault(starter_project()), ""); }

    void the_starter_needs_no_json_but_for_recordings() {
        const auto starter = starter_project();
        for (const auto* kind : all_kinds()) {
            QCOMPARE(table_bytes(starter, *kind, TableFormat::csv).value().find("json:") != std::string::npos,
                     kind->recorded);
        }
    }

    void random_records_come_back_unchanged() {
        for (unsigned seed = 1; seed <= 6; ++seed) {
            RandomFields random(seed);
            std::vector<RecordPtr> records;
            for (const auto* kind : all_kinds()) {
                for (int count = 0; count < (kind->single ? 1 : 10); ++count) {
                    records.push_back(Record::make(
                        {kind, kind->single ? std::string(kind->key) : 'r' + std::to_string(count)},
                        random.of(kind->table())));
                }
            }
            const auto fault = round_trip_fault(Snapshot(records));
            QVERIFY2(fault.isEmpty(), qPrintable(fault));
        }
    }

    void text_longer_than_a_workbooks_cell_comes_back() {
        const auto text = QString("é ").repeated(40'000).toStdString();
        QCOMPARE(round_trip_fault(
                     Snapshot({Record::make(key_of("fish/a"), Value::Object{{"description", text}})})),
                 "");
    }

    void text_that_would_run_is_guarded() {
        const auto content = content_of(
            {{"fish/a.json", R"({"name": "=1+1", "description": "x;@y", "duel": {"attack": -2}})"}});
        const auto csv =
            QString::fromStdString(table_bytes(content, *find_kind("fish"), TableFormat::csv).value());
        QVERIFY(csv.contains("\r\na,'=1+1,\"x;@y\",") && csv.contains(",-2,"));
    }
};

CREEL_SUITE(TableRoundTripTest);

} // namespace creel::test

#include "table_round_trip_test.moc"
