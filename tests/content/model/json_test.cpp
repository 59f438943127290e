#include "content/model/json/json_reader.h"
#include "content/model/json/json_writer.h"
#include "content/model/json/path.h"
#include "content/model/limits.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace creel::test {

class JsonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void decimals_are_exact() {
        for (const auto& [text, thousandths] : {std::pair{"0.1", 100},
                                                {"42.3", 42'300},
                                                {"1e2", 100'000},
                                                {"25E-3", 25},
                                                {"-0.5", -500},
                                                {"1.2000000", 1200},
                                                {".5", 500},
                                                {"0e999999999999999999999", 0}}) {
            const auto parsed = parse_decimal(text);
            QVERIFY2(parsed && parsed->exact && parsed->value.thousandths == thousandths, text);
        }
        for (const auto* text : {"0.0001", "1e-30", "1e30", "99999999999999999999"}) {
            QVERIFY2(!parse_decimal(text)->exact, text);
        }
        for (const auto* text : {"", "-", ".", "1,5", "1e", "0x10", "nan", "1 "}) {
            QVERIFY2(!parse_decimal(text), text);
        }
        QCOMPARE(parse_decimal("0.0625")->value, 0.063_dec);
    }

    void a_member_of_another_type_reads_as_nothing() {
        const Value value =
            Value::Object{{"text", "a"}, {"list", Value::List{1, 2}}, {"object", Value::Object{{"b", 3}}}};
        QVERIFY(value.text_at("text", "x") == "a" && value.text_at("list", "x") == "x" &&
                value.text_at("none").empty());
        QVERIFY(value.items_at("list").size() == 2 && value.items_at("text").empty() &&
                value.items_at("none").empty());
        QVERIFY(value.members_at("object").front().key == "b" && value.members_at("list").empty() &&
                Value(1).members_at("object").empty());
    }

    void every_decimal_reads_back() {
        QVERIFY(rc::check([](std::int32_t thousandths) {
            RC_ASSERT(parse_decimal(to_string(Decimal{thousandths}))->value.thousandths == thousandths);
        }));
    }

    void values_know_their_lines() {
        const auto root =
            json("\xEF\xBB\xBF{\r\n\"a\": 1,\r\n\"list\": [\n5\n,\n\"x\"],\n\"b\":\n{\"c\": 2\n}}");
        QCOMPARE(line_at(root, {"a"}), 2);
        QCOMPARE(line_at(root, {"list", 0U}), 4);
        QCOMPARE(line_at(root, {"list", 1U}), 6);
        QCOMPARE(line_at(root, {"b"}), 7);
        QCOMPARE(line_at(root, {"b", "c"}), 8);
        QCOMPARE(line_at(root, {"b", "absent"}), 7);
    }

    void faults_name_line_and_cause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        QTest::newRow("repeated key")
            << QByteArray("{\n\"a\": 1,\n\"b\": 2,\n\"a\": 3}") << 4 << "also on line 2";
        QTest::newRow("conflict") << QByteArray("{\n<<<<<<< HEAD\n\"a\": 1\n=======\n}") << 2
                                  << "merge-conflict";
        QTest::newRow("trailing comma") << QByteArray("{\"a\": 1,\n}") << 2 << "comma";
        QTest::newRow("missing comma") << QByteArray("{\"a\": 1\n\"b\": 2}") << 2 << "not valid JSON";
        QTest::newRow("cut short") << QByteArray("{\n\"a\": [1,") << 2 << "cut short";
        QTest::newRow("bare word") << QByteArray("{\n\"a\": NaN}") << 2 << "outside quotes";
        QTest::newRow("empty") << QByteArray() << 1 << "empty";
        QTest::newRow("NUL") << QByteArray("{}\n\0junk", 8) << 2 << "NUL";
        QTest::newRow("Latin-1") << QByteArray("{\n\"a\": \"cr\xE8me\"}") << 2 << "UTF-8";
        QTest::newRow("UTF-16") << QByteArray("\xFF\xFE{\0}\0", 6) << 1 << "UTF-16";
        QTest::newRow("deep") << QByteArray(100'000, '[') << 1 << "32 deep";
    }

    void faults_name_line_and_cause() {
        QFETCH(const QByteArray, text);
        const auto document = read_json(text.toStdString());
        QVERIFY(!document);
        QTEST(document.error().line, "line");
        QFETCH(const QString, cause);
        QVERIFY2(QString::fromStdString(document.error().message.text()).contains(cause),
                 document.error().message.text().c_str());
    }

    void nesting_up_to_the_limit_is_read() {
        QVERIFY(read_json(std::string(32, '[') + std::string(32, ']')));
    }

    void too_many_values_or_too_long_a_one_is_past_a_limit() {
        const auto zeros = repeated("0,", limits::record_bytes / 2);
        const std::string letters(limits::record_bytes + 1, 'x');
        for (const auto& [text, says] : {std::pair{"[" + zeros + "0]", "more than 2097152 values"},
                                         {"\"" + letters + "\"", "longer than 4 MiB"},
                                         {"0 //" + letters, "longer than 4 MiB"}}) {
            const auto document = read_json(text);
            QVERIFY(!document && document.error().past_limit);
            QVERIFY(document.error().message.text().find(says) != std::string::npos);
        }
    }

    void layout_is_one_item_a_line_but_for_pairs() {
        QCOMPARE(
            write_json(json(R"({"pair":[1,2.5],"ids":["a","b"],"none":[],"text":"é\n\u0022"})")),
            "{\n  \"pair\": [1, 2.5],\n  \"ids\": [\n    \"a\",\n    \"b\"\n  ],\n  \"none\": [],\n  \"text\": \"é\\n\\\"\"\n}\n");
    }

    void any_bytes_are_read_or_refused_and_what_is_read_writes_back() {
        const std::vector<std::string> pieces{"{",     "}",     "[",     "]",     ",",   ":",
                                              "\"a\"", "\"b\"", "1",     "-0.50", "1e3", "null",
                                              "true",  "\n",    "/*x*/", "\"",    "\\",  "\xC3"};
        QVERIFY(rc::check([&pieces] {
            std::string text;
            for (auto count = *rc::gen::inRange(1, 8); count > 0; --count) {
                text += *rc::gen::elementOf(pieces);
            }
            const auto document = read_json(text);
            return document ? json(write_json(document->root)) == document->root : document.error().line >= 1;
        }));
    }
};

CREEL_SUITE(JsonTest);

} // namespace creel::test

#include "json_test.moc"
