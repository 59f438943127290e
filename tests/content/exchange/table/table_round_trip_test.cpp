#include "content/exchange/table/table_export.h"
#include "content/model/json/json_writer.h"
#include "content/starter/starter.h"
#include "tests/content/exchange/table/german_locale.h"
#include "tests/content/exchange/table/imported.h"
#include "tests/content/exchange/table/random_content.h"
#include "tests/support/acting_puzzles.h"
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

    void the_starter_needs_no_json_but_for_recordings_and_dialogues() {
        const auto starter = starter_project();
        for (const auto* kind : all_kinds()) {
            QCOMPARE(table_bytes(starter, *kind, TableFormat::csv).value().find("json:") != std::string::npos,
                     kind->key == "playtests" || kind->key == "places");
        }
    }

    void switches_come_back_unchanged_and_need_no_json() {
        for (const auto& files : {stun_puzzle(), tide_puzzle(), gate_puzzle(), weed_puzzle()}) {
            const auto content = content_of(files);
            QCOMPARE(round_trip_fault(content), "");
            for (const auto* kind : all_kinds()) {
                const auto csv = table_bytes(content, *kind, TableFormat::csv).value();
                QVERIFY2(csv.find("json:") == std::string::npos, csv.c_str());
            }
        }
    }

    void a_switch_can_be_typed_by_hand() {
        const auto typed =
            imported("| name | Switches |\n|---|---|\n| Pike | stun; name: Dazed; Turns on: ram; "
                     "off: (tile; tile: Soft Weed; count: 2); swaps: (flats: mud, den: rock); "
                     "temper: (speed: 0; immune: cancel, combo) |\n",
                     content_of(weed_puzzle()));
        QCOMPARE(messages_of(typed), "");
        const auto records = records_of(typed);
        QCOMPARE(*value_at(records, {"pike", "tile", "switches"}),
                 json(R"([{"id": "stun", "name": "Dazed", "on": {"event": "ram"},
                     "off": {"event": "tile", "count": 2, "tile": "soft_weed"}, "swaps": {"den": "rock", "flats": "mud"},
                     "temper": {"immune": ["cancel", "combo"], "speed": 0}}])"));
        QVERIFY(imported("name\tswitches\nPike\tid: stun; on: (event: ram; name: Dazed\n").is_blocked());
    }

    void a_table_without_switches_keeps_them() {
        const auto content = content_of(stun_puzzle());
        const auto changed = content.with(imported("id,stamina\npike,7\n", content).edit);
        QVERIFY(same_content(changed.find(key_of("fish/pike")),
                             content_of(with_field(stun_puzzle(), "fish/pike", {"tile", "stamina"}, "7"))
                                 .find(key_of("fish/pike"))));
    }

    void random_records_come_back_unchanged() {
        int switches = 0;
        for (unsigned seed = 1; seed <= 6; ++seed) {
            const auto content = random_content(seed, 10);
            for (const auto& record : content.all_records()) {
                switches += record->text().find("\"swaps\"") != std::string::npos ? 1 : 0;
            }
            const auto fault = round_trip_fault(content);
            QVERIFY2(fault.isEmpty(), qPrintable(fault));
        }
        QVERIFY(switches > 0);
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
