#include "content/check/structure.h"
#include "content/model/edit/field_edits.h"
#include "content/model/limits.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace creel::test {

class StructureTest : public QObject {
    Q_OBJECT

    static Findings check(const Snapshot& content) {
        Report report;
        check_structure(content, report);
        return report.take();
    }

private Q_SLOTS:
    void the_fixture_is_clean() { QCOMPARE(summary(check(content_of(pond()))), QStringList()); }

    void a_fault_fires_and_its_fix_mends_it_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("finding");
        QTest::addColumn<QString>("says");
        QTest::addColumn<QString>("mended");
        const auto fish = [](const char* name, const char* fields, const QString& finding, const char* says,
                             const char* mended) {
            QTest::newRow(name) << "fish/eel.json" << QStringLiteral("{\n%1}").arg(fields)
                                << QString(finding).replace(' ', " fish/eel.json:2 ") << says << mended;
        };
        fish("text for a number", R"("points": "12")", "bad-value points", "must be a number",
             R"({"points": 12})");
        fish("nonsense for a number", R"("points": [])", "bad-value points", "is a list", "{}");
        fish("null", R"("price": null)", "bad-value price", "is null", "{}");
        fish("fraction for a whole", R"("points": 2.5)", "bad-value points", "whole number",
             R"({"points": 3})");
        fish("below the range", R"("rarity": -1)", "bad-value rarity", "from 0 to", R"({"rarity": 0})");
        fish("past every integer", R"("tier": 18446744073709551617)", "bad-value tier", "from 1 to 99",
             R"({"tier": 99})");
        fish("too many places", R"("weight_lb": 0.0625)", "bad-value weight_lb", "three decimal",
             R"({"weight_lb": 0.063})");
        fish("min above max", R"("depth_ft": [80, 20])", "bad-value depth_ft", "above its max",
             R"({"depth_ft": [20, 80]})");
        fish("one end wrong", R"("depth_ft": [-5, 20])", "bad-value depth_ft", "from 0 to",
             R"({"depth_ft": [0, 20]})");
        fish("three ends", R"("depth_ft": [1, 2, 3])", "bad-value depth_ft", "two numbers", "{}");
        fish("choice", R"("time": "Nigth")", "bad-value time", "any, day, night", R"({"time": "night"})");
        fish("flag", R"("mythic": "true")", "bad-value mythic", "true or false", R"({"mythic": true})");
        fish("text", R"("name": 7)", "bad-value name", "text", R"({"name": "7"})");
        fish("colour", "\"look\": {\"colour\": \"#12345g\"}", "bad-value look.colour", "colour", "{}");
        fish("group", R"("look": "eel")", "bad-value look", "group", "{}");
        fish("list", R"("former_ids": "old")", "bad-value former_ids", "list", R"({"former_ids": ["old"]})");
        fish("list item", R"("former_ids": ["a", "B"])", "bad-value former_ids[1]", "cannot be an id",
             R"({"former_ids": ["a"]})");
        fish("misspelt field", R"("raritty": 4)", "unknown-field raritty", "\"rarity\"", R"({"rarity": 4})");
        fish("field without its unit", R"("weight": 4)", "unknown-field weight", "\"weight_lb\"",
             R"({"weight_lb": 4})");
        fish("misspelt, and set too", R"("point": 4, "points": 5)", "unknown-field point", "\"points\"",
             R"({"points": 5})");

        const auto spot = [](const char* name, const char* text, const char* finding, const char* says,
                             const char* mended) {
            QTest::newRow(name) << "spots/pond.json" << text << finding << says << mended;
        };
        spot("required", "{}", "bad-value spots/pond.json:1 hooking", "required", R"({"hooking": "dive"})");
        spot("in an override", "{\"hooking\": \"dive\", \"rules\": {\"dive\":\n{\"max_catch\": 0}}}",
             "bad-value spots/pond.json:2 rules.dive.max_catch", "from 1 to 100",
             R"({"hooking": "dive", "rules": {"dive": {"max_catch": 1}}})");
        spot("misspelt id", "{\"hooking\": \"dive\", \"fish\": [\n\"bass\",\n\"pkie\"]}",
             "missing-reference spots/pond.json:3 fish[1]", "nearest id is \"pike\"",
             R"({"hooking": "dive", "fish": ["bass", "pike"]})");
        spot("unheard-of id", R"({"hooking": "dive", "fish": ["kraken"]})",
             "missing-reference spots/pond.json:1 fish[0]", "\"kraken\"", R"({"hooking": "dive"})");
        spot("listed twice", R"({"hooking": "dive", "fish": ["bass", "bass"]})",
             "listed-twice spots/pond.json:1 fish[1]", "twice", R"({"hooking": "dive", "fish": ["bass"]})");
    }

    void a_fault_fires_and_its_fix_mends_it() {
        QFETCH(const QString, file);
        QFETCH(const QString, text);
        QFETCH(const QString, says);
        QFETCH(const QString, mended);
        const auto content = content_of(pond({{file.toStdString(), text.toStdString()}}));
        const auto findings = check(content);
        QTEST(summary(findings).join('\n'), "finding");
        QVERIFY2(QString::fromStdString(findings[0].message.text()).contains(says),
                 findings[0].message.text().c_str());
        const auto after = fixed(content, findings);
        QCOMPARE(json(after.find(key_of(file.toStdString()))->text()), json(mended.toStdString()));
        QCOMPARE(summary(check(after)), QStringList());
    }

    void a_broken_file_is_one_finding_and_no_missing_reference() {
        QCOMPARE(summary(check(content_of(pond({{"fish/bass.json", "{\n\"points\": 5,,\n}"}})))),
                 QStringList{"bad-json fish/bass.json:2"});
        QCOMPARE(summary(check(content_of(pond({{"fish/bass.json", "[]"}})))),
                 QStringList{"bad-value fish/bass.json:1"});
    }

    void limits_have_their_own_code() {
        QCOMPARE(summary(check(content_of({{"fish/a.json", std::string(40, '[')}}))),
                 QStringList{"limit fish/a.json:1"});
        QCOMPARE(summary(check(content_of({{"fish/a.json", "{}" + std::string(limits::record_bytes, ' ')}}))),
                 QStringList{"limit fish/a.json:1"});
    }

    void a_flood_of_warnings_hides_no_error() {
        std::string text = "{";
        for (int field = 0; field < 1000; ++field) {
            text += "\"x" + std::to_string(field) + "\": 0,";
        }
        const auto findings = check(content_of({{"fish/a.json", text + "\"points\": -1}"}}));
        QCOMPARE(findings.size(), limits::findings_per_record + 1);
        QCOMPARE(findings[0].field.text(), "points");
    }

    void a_comment_and_a_schema_are_no_findings() {
        QCOMPARE(summary(check(
                     content_of({{"fish/a.json", "{\n// a ghost\n\"$schema\": \"fish.schema.json\"}"}}))),
                 QStringList());
        QCOMPARE(summary(check(content_of({{"fish/a.json", R"({"look": {"$schema": "x"}})"}}))),
                 QStringList{"unknown-field fish/a.json:1 look.$schema"});
    }

    void a_bad_file_name_is_renamed_with_its_references() {
        const auto content = content_of(
            {{"fish/Big Eel.json", "{}"}, {"spots/a.json", R"({"hooking": "dive", "fish": ["Big Eel"]})"}});
        QCOMPARE(summary(check(content)), QStringList{"bad-id fish/Big Eel.json:1"});
        const auto after = fixed(content, check(content));
        QVERIFY(after.find(key_of("fish/big_eel")));
        QCOMPARE(summary(check(after)), QStringList());
    }

    void a_drafts_findings_block_nothing() {
        const auto findings =
            check(content_of(pond({{"spots/idea.json", R"({"draft": true, "fish": ["kraken", "eel"]})"},
                                   {"fish/eel.json", R"({"draft": true})"}})));
        QCOMPARE(findings.size(), 2U);
        QVERIFY(!any_blocks(findings, true));
    }

    void only_drafts_may_refer_to_a_draft_but_the_editor_plays_it() {
        const auto content = content_of(pond({{"fish/pike.json", R"({"draft": true})"}}));
        QCOMPARE(summary(check(content)), QStringList{"missing-reference spots/pond.json:1 fish[1]"});
        QVERIFY(errors_in_use(content, content.find(key_of("spots/pond"))).empty());
        QCOMPARE(summary(check(fixed(content, check(content)))), QStringList());
    }

    void errors_in_use_are_those_of_what_the_record_needs() {
        const auto in_pond = [](const Files& changes) {
            const auto content = content_of(pond(changes));
            return summary(errors_in_use(content, content.find(key_of("spots/pond"))));
        };
        QCOMPARE(in_pond({{"fish/other.json", "{"}}), QStringList());
        QCOMPARE(in_pond({{"fish/pike.json", "{"}}), QStringList{"bad-json fish/pike.json:1"});
        QCOMPARE(in_pond({{"project.json", "{}"}}), QStringList{"bad-value project.json:1 format"});
    }

    void an_unsaved_edit_has_the_line_that_a_save_will_give_it() {
        const auto content = content_of(pond());
        QCOMPARE(summary(check(content.with(assign(content, {key_of("fish/bass"), {"points"}, -1})))),
                 QStringList{"bad-value fish/bass.json:3 points"});
    }
};

CREEL_SUITE(StructureTest);

} // namespace creel::test

#include "structure_test.moc"
