#include "content/model/id.h"
#include "content/model/json/shown_value.h"
#include "content/model/kinds/fish.h"
#include "content/model/kinds/spot.h"
#include "content/model/schema/decode.h"
#include "content/starter/starter.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <set>

namespace creel::test {

class RecordTest : public QObject {
    Q_OBJECT

    static void verify_table(const Table& table) {
        for (const auto& flaw : decode(table.defaults, table, table.make().slot)) {
            const auto* field = field_at(table, flaw.field);
            QVERIFY2(field != nullptr && field->required && field->style == TextStyle::id,
                     flaw.message.text().c_str());
        }
        std::set<std::string_view> keys;
        for (const auto& field : table.fields) {
            const auto key = std::string(field.key);
            const bool is_number = field.shape == Shape::whole || field.shape == Shape::decimal ||
                                   field.shape == Shape::range || field.shape == Shape::cell ||
                                   field.shape == Shape::chance || field.shape == Shape::scaled;
            QVERIFY2(keys.insert(field.key).second && !field.label.empty() && !field.help.empty(),
                     key.c_str());
            QVERIFY2(is_number == (field.bounds != Range{}), key.c_str());
            QVERIFY2((field.shape == Shape::choice || field.shape == Shape::choice_or_reference) ==
                         !field.choices.empty(),
                     key.c_str());
            QVERIFY2(field.refers_to.empty() || find_kind(field.refers_to) != nullptr, key.c_str());
            if (field.has_parts()) {
                verify_table(field.table());
            }
        }
    }

private Q_SLOTS:
    void every_field_is_fully_declared_with_a_valid_default() {
        for (const auto* kind : all_kinds()) {
            verify_table(kind->table());
        }
    }

    void a_slot_refuses_another_type() {
        int number = 0;
        QVERIFY_THROWS_EXCEPTION(std::bad_cast, Slot::of(number).as<Decimal>());
    }

    void fields_fill_the_struct() {
        const auto record = record_of(
            "fish/golden_bass",
            "{\"weight_lb\": 0.2, \"points\": 1e2, \"depth_ft\": [70, 100.5], \"time\": \"night\", \"look\": {\"colour\": \"#FFcc00\"}}");
        const auto& fish = record->as<Fish>();
        QVERIFY(record->flaws().empty());
        QCOMPARE(fish.name, "Golden Bass");
        QCOMPARE(fish.weight_lb.thousandths, 200);
        QCOMPARE(fish.points, 100);
        QCOMPARE(fish.depth_ft, (Range{70_dec, 100.5_dec}));
        QCOMPARE(fish.time, BiteTime::night);
        QCOMPARE(fish.look.colour.rgb, 0xffcc00U);
        QCOMPARE(fish.rarity, 1_dec);
    }

    void saved_text_has_the_schemas_order_and_no_defaults() {
        const auto record = record_of(
            "fish/bass",
            R"({"depth_ft": [2e1, 80.0], "look": {"glow": 0}, "tier": 1, "rarity": 0.10, "name": "Bass"})");
        QCOMPARE(record->text(), "{\n  \"rarity\": 0.1,\n  \"depth_ft\": [20, 80]\n}\n");
    }

    void required_fields_and_overrides_are_written_even_at_their_defaults() {
        const auto record = record_of(
            "spots/a",
            R"({"rules": {"bait": {}, "dive": {"max_catch": 10}}, "landing": "instant", "hooking": "dive"})");
        QCOMPARE(json(record->text()), json(R"({"hooking": "dive", "rules": {"dive": {"max_catch": 10}}})"));
    }

    void a_map_that_a_save_would_leave_out_is_read_as_none() {
        for (const std::string map : {"null", "{}", R"({"block_points": []})"}) {
            const auto record = record_of("spots/a", "{\"hooking\": \"dive\", \"map\": " + map + "}");
            QVERIFY(record->flaws().empty());
            QCOMPARE(record->decoded(), record_of("spots/a", record->text())->decoded());
        }
    }

    void unknown_fields_and_rejected_values_survive() {
        const auto record = record_of(
            "fish/a",
            R"({"zebra": [1.23456789, {"b": null}], "points": 2.5, "rarity": "lots", "look": {"gills": 3}, "apple": 1})");
        QCOMPARE(
            json(record->text()),
            json(
                R"({"rarity": "lots", "points": 2.5, "look": {"gills": 3}, "apple": 1, "zebra": [1.23456789, {"b": null}]})"));
        QCOMPARE(record->as<Fish>().points, 0);
    }

    void a_spot_overrides_the_project_which_overrides_the_defaults() {
        const auto content = content_of(
            {{"project.json", R"({"format": 1, "rules": {"dive": {"max_catch": 3, "stun_ms": 100}}})"},
             {"spots/a.json", R"({"hooking": "dive", "rules": {"dive": {"max_catch": 10}}})"}});
        const auto spot = content.find(key_of("spots/a"));
        const auto rules = spot_rules(content, spot->as<Spot>()).dive;
        QCOMPARE(rules.max_catch, 10);
        QCOMPARE(rules.stun_ms, 100);
        QCOMPARE(rules.cast_ms, 1400);
        QCOMPARE(unset_value(content, *spot, {"rules", "dive", "max_catch"}), Value(3));
        QCOMPARE(*value_at(filled_in(content, *spot), {"rules", "dive", "stun_ms"}), Value(100));
        QCOMPARE(unset_value(content, *spot, {"layers", 0U, "density"}), Value(1));
    }

    void ids_are_file_names_on_every_system() {
        for (const auto* id : {"", "Bass", "a b", "a.b", "é", "con", "lpt1", "../x"}) {
            QVERIFY2(id_fault(id), id);
            QVERIFY2(!id_fault(id_from_name(id, "fish")), id);
        }
        QVERIFY(id_fault(std::string(65, 'a')));
        QVERIFY(!id_fault(std::string(64, 'a')) && !id_fault("console") && !id_fault("_9"));
        QCOMPARE(id_from_name(" Yugurt's  Dread! ", ""), "yugurts_dread");
    }

    void only_record_paths_give_keys() {
        QCOMPARE(key_of("project.json").text(), "project");
        for (const auto* file : {"fish.json", "fish/.json", "fish/../x.json", "../fish/a.json",
                                 "/fish/a.json", "project/a.json", "fish/a.txt", "boats/a.json"}) {
            QVERIFY2(!key_for_file(file), file);
        }
    }

    void the_starters_files_are_canonical() {
        const auto records = starter_project().all_records();
        QVERIFY(records.size() > 12);
        for (const auto& record : records) {
            QCOMPARE(record->text(), read_text(CREEL_SOURCE_DIR "/content/starter/" +
                                               QString::fromStdString(record->key().file())));
        }
    }
};

CREEL_SUITE(RecordTest);

} // namespace creel::test

#include "record_test.moc"
