#include "content/model/edit/field_edits.h"
#include "content/model/edit/record_edits.h"
#include "content/model/kinds/fish.h"
#include "content/model/references.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <array>

namespace creel::test {

class EditsTest : public QObject {
    Q_OBJECT

    static Value fields(const Snapshot& content, const std::string& name) {
        return json(content.find(key_of(name))->text());
    }

    static Edit random_edit(const Snapshot& content) {
        const auto some_id = [] { return *rc::gen::element<std::string>("bass", "pike", "carp", "eel"); };
        const RecordKey key{&Fish::kind(), some_id()};
        switch (*rc::gen::inRange(0, 4)) {
        case 0:
            return add_record(content, key, Value::Object{}).value_or(Edit{});
        case 1:
            return rename_record(content, key, some_id()).value_or(Edit{});
        case 2:
            return delete_records(content, {&key, 1}).value_or(Edit{});
        default:
            return assign(content, {key, {"points"}, *rc::gen::inRange(-2, 3)});
        }
    }

private Q_SLOTS:
    void an_edit_leaves_the_old_snapshot_alone_and_shares_the_rest() {
        const auto before = content_of(pond());
        const auto after = before.with(assign(before, {key_of("fish/bass"), {"look", "glow"}, 0.5_dec}));
        QCOMPARE(before.find(key_of("fish/bass"))->as<Fish>().look.glow, 0_dec);
        QCOMPARE(after.find(key_of("fish/bass"))->as<Fish>().look.glow, 0.5_dec);
        QCOMPARE(after.find(key_of("fish/pike")), before.find(key_of("fish/pike")));
    }

    void writing_the_same_value_is_no_edit() {
        QVERIFY(assign(content_of(pond()), {key_of("fish/bass"), {"tier"}, 1}).empty());
    }

    void appending_keeps_a_lone_value() {
        const auto content = content_of({{"spots/a.json", R"({"fish": "bass"})"}});
        QCOMPARE(fields(content.with(append_item(content, key_of("spots/a"), {"fish"}, "pike")), "spots/a"),
                 json(R"({"fish": ["bass", "pike"]})"));
    }

    void renaming_follows_references_and_keeps_the_former_id() {
        auto content = content_of(pond());
        content = content.with(*rename_record(content, key_of("fish/bass"), "perch"));
        QCOMPARE(*fields(content, "spots/pond").find("fish"), json(R"(["perch", "pike"])"));
        QCOMPARE(*fields(content, "fish/perch").find("former_ids"), json(R"(["bass"])"));
        QVERIFY(!content.find(key_of("fish/bass")));
        content = content.with(*rename_record(content, key_of("fish/perch"), "bass"));
        QCOMPARE(*fields(content, "fish/bass").find("former_ids"), json(R"(["perch"])"));
    }

    void renaming_is_refused_when_it_could_lose_something() {
        const auto content = content_of(pond({{"fish/torn.json", "{"}}));
        QVERIFY(!rename_record(content, key_of("fish/bass"), "pike"));
        QVERIFY(!rename_record(content, key_of("fish/bass"), "torn"));
        QVERIFY(!rename_record(content, key_of("fish/bass"), "Bad Id"));
        QVERIFY(!rename_record(content, key_of("fish/torn"), "whole"));
        QVERIFY(!rename_record(content, key_of("project"), "other"));
        QVERIFY(rename_record(content, key_of("fish/bass"), "perch"));
        const auto refusal =
            rename_record(content_of(pond({{"spots/torn.json", "{"}})), key_of("fish/bass"), "perch");
        QVERIFY(refusal.error().text().starts_with("spots/torn.json"));
    }

    void deleting_clears_every_reference() {
        const auto content = content_of(
            pond({{"spots/two.json", R"({"hooking": "dive", "fish": ["bass", "ghost", "bass", "pike"]})"}}));
        const std::array doomed{key_of("fish/bass"), key_of("fish/pike")};
        QCOMPARE(uses_of(content, doomed[0]).size(), 3U);
        const auto after = content.with(*delete_records(content, doomed));
        QCOMPARE(*fields(after, "spots/two").find("fish"), json(R"(["ghost"])"));
        QVERIFY(after.records(Fish::kind()).empty());
    }

    void a_custom_field_takes_its_values_to_a_new_key_and_never_to_another_fields() {
        auto files = with_field(pond(), "project", {"custom_fields", "fish"},
                                R"([{"key": "latin", "type": "text"}, {"key": "lore", "type": "text"}])");
        const auto content = content_of(with_field(files, "fish/pike", {"custom", "latin"}, R"("Esox")"));
        const auto after_keying = [&content](const char* key) {
            const auto edit =
                assign(content, {key_of("project"), {"custom_fields", "fish", std::size_t{0}, "key"}, key});
            return *content.with(edit).find(key_of("fish/pike"))->written().find("custom");
        };
        QCOMPARE(after_keying("genus"), json(R"({"genus": "Esox"})"));
        QCOMPARE(after_keying("lore"), json(R"({"latin": "Esox"})"));
    }

    void a_copy_does_not_claim_the_former_ids() {
        const auto content = content_of({{"fish/a.json", R"({"points": 4, "former_ids": ["b"]})"}});
        QCOMPARE(free_id(content, Fish::kind(), "a"), "a_2");
        QCOMPARE(
            fields(content.with(*duplicate_record(content, key_of("fish/a"), "a_2", "Twin")), "fish/a_2"),
            json(R"({"name": "Twin", "points": 4})"));
    }

    void scaling_rounds_and_stays_in_range() {
        const auto& table = Fish::table();
        QCOMPARE(scaled_value(5, *table.find("points"), 1.5), Value(8));
        QCOMPARE(scaled_value(0.2_dec, *table.find("weight_lb"), 0), Value(0.001_dec));
        QCOMPARE(scaled_value(json("[10, 30]"), *table.find("depth_ft"), 0.25), json("[2.5, 7.5]"));
        QVERIFY(!scaled_value("12", *table.find("name"), 2));
    }

    void any_edits_undo_exactly_and_merge_to_the_same_content() {
        QVERIFY(rc::check([] {
            const auto start = content_of(pond());
            auto content = start;
            Edit merged;
            for (auto count = *rc::gen::inRange(1, 12); count > 0; --count) {
                const auto edit = random_edit(content);
                const auto next = content.with(edit);
                RC_ASSERT(next.with(edit.reversed()).all_records() == content.all_records());
                merged = merged.followed_by(edit);
                content = next;
            }
            RC_ASSERT(start.with(merged).edit_towards(content).empty());
            RC_ASSERT(content.with(merged.reversed()).edit_towards(start).empty());
            RC_ASSERT(start.with(start.edit_towards(content)).edit_towards(content).empty());
        }));
    }
};

CREEL_SUITE(EditsTest);

} // namespace creel::test

#include "edits_test.moc"
