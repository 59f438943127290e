#include "content/model/edit/field_edits.h"
#include "content/model/edit/merge.h"
#include "content/model/edit/record_edits.h"
#include "content/pack/pack.h"
#include "content/starter/starter.h"
#include "runtime/pipeline/report/leaves.h"
#include "runtime/replay/replay.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace creel::test {

class CommentsTest : public QObject {
    Q_OBJECT

    static QString tidied(const std::string& name, std::string_view text) {
        const auto once = record_of(name, text)->text();
        return record_of(name, once)->text() == once ? QString::fromStdString(once) : "not stable";
    }

    static QString edited(const std::string& name, const std::string& text, const Path& field,
                          std::optional<std::string_view> value) {
        const auto content = content_of({{name + ".json", text}});
        const auto edit =
            assign(content, {key_of(name), field, value ? std::optional(json(*value)) : std::nullopt});
        return QString::fromStdString(content.with(edit).find(key_of(name))->text()).simplified();
    }

    /// Each line of the canonical text gets a comment of its own, beside it or above it.
    static RecordPtr commented(const Record& record) {
        QString text;
        for (int number = 0; const auto& line : QString::fromStdString(record.text()).trimmed().split('\n')) {
            text += (number % 3 == 2 ? QString("/* n%1; */\n%2\n") : QString("%2 // n%1;\n"))
                        .arg(QString::number(number), line);
            ++number;
        }
        return Record::read(record.key(), text.toStdString());
    }

    static qsizetype comments_in(const Record& record) {
        const auto text = QString::fromStdString(record.text());
        return text.count("// n") + text.count("/* n");
    }

    static Snapshot commented_starter() {
        std::vector<RecordPtr> records;
        for (const auto& record : starter_project().all_records()) {
            records.push_back(commented(*record));
        }
        return Snapshot(std::move(records));
    }

    static Value changed(const Value& value) {
        if (const auto number = value.decimal()) {
            return Decimal{number->thousandths + (*rc::gen::inRange(-1, 3) * Decimal::one)};
        }
        if (value.flag() != nullptr) {
            return !*value.flag();
        }
        return value.text() != nullptr ? Value(*value.text() + "x") : value;
    }

private Q_SLOTS:
    void each_stays_beside_its_field_when_the_fields_are_put_in_order() {
        QCOMPARE(tidied("fish/bass",
                        "\xEF\xBB\xBF// head\r\n{ // opens\r\n"
                        "\"price\": 3 /* a */ , // b  \r\n"
                        "// above\r\n\"tier\" /* key */ : 2, /* next */ \"name\": \"a // \\\" /* b */\",\r\n"
                        "\"depth_ft\": [1, // top\r\n9],\"look\": {\r\n/* only\r\n this */}\r\n"
                        "// \"points\": 4\r\n} // end\r\n// below"),
                 "// head\n{ // opens\n"
                 "  /* next */\n  \"name\": \"a // \\\" /* b */\",\n"
                 "  // above\n  /* key */\n  \"tier\": 2,\n"
                 "  \"price\": 3, /* a */ // b\n"
                 "  \"depth_ft\": [\n    1, // top\n    9\n  ],\n"
                 "  \"look\": {\n    /* only\n this */\n  }\n"
                 "  // \"points\": 4\n} // end\n// below\n");
    }

    void a_field_at_its_default_is_written_for_the_sake_of_its_comment() {
        QCOMPARE(tidied("fish/bass", "{\"name\": \"Bass\", // a\n\"tier\": 1, // b\n\"price\": 0}"),
                 "{\n  \"name\": \"Bass\", // a\n  \"tier\": 1 // b\n}\n");
        QCOMPARE(
            edited("fish/bass", "{\"tile\": {\"stamina\": 5 // why\n}}", {"tile", "stamina"}, std::nullopt),
            "{ \"tile\": { \"stamina\": 20 // why } }");
    }

    void they_follow_a_lists_items_and_go_with_one_that_is_removed() {
        const std::string spot = "{\"fish\": [\"a\", // A\n\"b\", // B\n\"c\" // C\n]}";
        const auto listed = [&spot](std::string_view fish) {
            return edited("spots/pond", spot, {"fish"}, fish).section('[', 1).section(']', 0, 0).trimmed();
        };
        QCOMPARE(listed("[\"c\", \"a\", \"b\"]"), "\"c\", // C \"a\", // A \"b\" // B");
        QCOMPARE(listed("[\"z\", \"a\", \"b\", \"c\"]"), "\"z\", \"a\", // A \"b\", // B \"c\" // C");
        QCOMPARE(listed("[\"a\", \"c\"]"), "\"a\", // A \"c\" // C");
        QCOMPARE(listed("[\"a\", \"renamed\", \"c\"]"), "\"a\", // A \"renamed\", // B \"c\" // C");
    }

    void a_maps_rows_keep_theirs_whatever_is_painted() {
        const auto painted = edited("spots/pond", "{\"map\": {\"rows\": [\"..\", // 0\n\"#.\" // 1\n]}}",
                                    {"map", "rows"}, "[\"#.\", \"##\"]");
        QVERIFY2(painted.contains("\"#.\", // 0 \"##\" // 1"), qPrintable(painted));
    }

    void an_override_is_not_pinned_for_the_sake_of_its_comment() {
        const auto reset =
            edited("spots/pond", "{\"rules\": {\"tile\": {\"line\": 9, // why\n\"max_beats\": 7}}}",
                   {"rules", "tile", "line"}, std::nullopt);
        QVERIFY2(!reset.contains("line") && reset.contains("max_beats"), qPrintable(reset));
    }

    void a_merge_takes_each_sides_comments_and_keeps_both_where_they_clash() {
        const auto with = [](const char* text) { return content_of({{"fish/bass.json", text}}); };
        const auto start = with("{\"tier\": 2, // old\n\"points\": 1, // gone\n\"price\": 3}");
        const auto mine = with("{\"tier\": 2, // mine\n\"points\": 7, // gone\n\"price\": 3}");
        const auto theirs = with("{\"tier\": 2, // theirs\n\"points\": 1,\n\"price\": 3 // new\n}");
        const auto merged = merge(mine, start.edit_towards(theirs));
        QVERIFY(merged.disputes.empty());
        QCOMPARE(mine.with(merged.edit).find(key_of("fish/bass"))->text(),
                 "{\n  // mine\n  \"tier\": 2, // theirs\n  \"points\": 7,\n  \"price\": 3 // new\n}\n");
    }

    void no_hash_counts_them() {
        QCOMPARE(pack_hash(commented_starter()), pack_hash(starter_project()));
        QCOMPARE(content_hash(commented_starter()), content_hash(starter_project()));
    }

    void a_schema_comes_first_survives_an_edit_and_stays_out_of_packs() {
        const std::string text = "{\"points\": 3, \"$schema\": \"../fish.schema.json\"}";
        QCOMPARE(edited("fish/bass", text, {"points"}, "4"),
                 "{ \"$schema\": \"../fish.schema.json\", \"points\": 4 }");
        QCOMPARE(pack_hash(content_of({{"fish/bass.json", text}})),
                 pack_hash(content_of({{"fish/bass.json", "{\"points\": 3}"}})));
    }

    void any_edit_keeps_every_comment_whose_field_remains() {
        const auto start = commented_starter();
        auto records = start.all_records();
        std::erase_if(records, [](const RecordPtr& record) { return record->kind().translates; });
        QVERIFY(rc::check([&] {
            const auto record = *rc::gen::elementOf(records);
            const auto leaves = leaves_of(record->written(), record->kind().table());
            const auto path = leaves[*rc::gen::inRange<std::size_t>(0, leaves.size())].path;
            const auto edit =
                record->kind().single || *rc::gen::inRange(0, 12) > 0
                    ? assign(start, {record->key(), path, changed(*value_at(record->written(), path))})
                    : *rename_record(start, record->key(), "renamed");
            for (const auto& [before, after] : edit.changes) {
                RC_ASSERT(comments_in(*after) == comments_in(*before));
                const auto reopened = Record::read(after->key(), after->text());
                RC_ASSERT(same_content(reopened, after));
                RC_ASSERT(reopened->plain_text() == Record::make(after->key(), after->written())->text());
            }
        }));
    }

    void comments_anywhere_between_tokens_all_come_back() {
        const std::vector<std::string> tokens{
            "{", "\"x\"", ":", "[",        "1", ",", "[", "]",        ",", "{", "\"k\"", ":", "null",
            "}", "]",     ",", "\"tier\"", ":", "1", ",", "\"look\"", ":", "{", "}",     "}"};
        QVERIFY(rc::check([&tokens] {
            std::string text;
            qsizetype count = 0;
            for (std::size_t index = 0; index <= tokens.size(); ++index) {
                for (auto left = *rc::gen::inRange(0, 3); left > 0; --left) {
                    const auto gap =
                        *rc::gen::element<std::string>(" ", "\n", "\r\n", "// n\n", "/* n */", "/* n\n*/");
                    count += gap.starts_with('/') ? 1 : 0;
                    text += gap;
                }
                text += index < tokens.size() ? tokens[index] : "";
            }
            const auto record = record_of("fish/bass", text);
            RC_ASSERT(comments_in(*record) == count);
            RC_ASSERT(record_of("fish/bass", record->text())->text() == record->text());
        }));
    }
};

CREEL_SUITE(CommentsTest);

} // namespace creel::test

#include "comments_test.moc"
