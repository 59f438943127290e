#include "content/exchange/table/table_export.h"
#include "content/model/json/json_writer.h"
#include "content/starter/starter.h"
#include "tests/content/exchange/table/german_locale.h"
#include "tests/content/exchange/table/imported.h"
#include "tests/content/exchange/table/random_content.h"
#include "tests/support/suite.h"

namespace creel::test {
namespace {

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
            const auto fault = round_trip_fault(random_content(seed, 10));
            QVERIFY2(fault.isEmpty(), qPrintable(fault));
        }
    }

    void every_format_is_written_and_read_alike_in_german() {
        const auto everything = [] {
            std::vector<std::string> texts;
            for (const auto& content :
                 {content_of(pond({{"fish/dab.json", R"({"rarity": 0.2})"}})), random_content(7, 3)}) {
                for (const auto* kind : all_kinds()) {
                    for (const auto format : {TableFormat::csv, TableFormat::tsv, TableFormat::xlsx}) {
                        const auto bytes = texts.emplace_back(table_bytes(content, *kind, format).value());
                        texts.push_back(write_json(records_of(imported(bytes, {}, {}, kind->key))));
                    }
                }
            }
            texts.push_back(write_json(records_of(imported("name;Weight (kg);rarity\nDab;2,5;0,33333\n"))));
            return texts;
        };
        const auto plain = everything();
        const GermanLocale german;
        QVERIFY(german.is_set());
        QVERIFY(everything() == plain);
    }

    void an_exported_number_is_never_in_doubt() {
        const auto content = content_of({{"fish/a.json", R"({"weight_lb": 1.125, "depth_ft": [0, 2.375]})"}});
        QCOMPARE(round_trip_fault(content), "");
        auto tsv =
            QByteArray::fromStdString(table_bytes(content, *find_kind("fish"), TableFormat::tsv).value());
        QVERIFY(tsv.contains("\t1.1250\t"));
        // As a spreadsheet saves it again, and as earlier releases wrote it.
        QCOMPARE(imported(tsv.replace("1.1250", "1.125").replace("2.3750", "2.375").toStdString(), content)
                     .unchanged,
                 1U);
        QVERIFY(imported(tsv.replace("1.125", "1.200").toStdString(), content).is_blocked());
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
