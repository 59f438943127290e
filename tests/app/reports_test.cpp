#include "app/cli/command.h"
#include "tests/support/decimal_commas.h"
#include "tests/support/suite.h"
#include "tests/support/valley.h"

#include <QXmlStreamReader>

namespace creel::test {

/// What `creel test` and `creel check` write for a build server.
class ReportsTest : public QObject {
    Q_OBJECT

    static constexpr auto cast = R"({"rules_version": 1, "note": "", "inputs": ["cast brook", "0 end"]})";

    /// An attribute of the first such element, or else its text.
    static QString in_xml(const QString& file, const QString& element, const QString& attribute = {}) {
        QXmlStreamReader reader(QByteArray::fromStdString(read_text(file)));
        while (!reader.atEnd() &&
               (reader.readNext() != QXmlStreamReader::StartElement || reader.name() != element)) {
        }
        return attribute.isEmpty() ? reader.readElementText()
                                   : reader.attributes().value(attribute).toString();
    }

private Q_SLOTS:
    void a_junit_failure_has_its_reason_as_text_and_a_path_from_the_current_folder() {
        const Sandbox sandbox(valley({{"playtests/cast.json", cast}}));
        const auto xml = sandbox.beside("junit.xml");
        for (const auto& named : {QString("project"), sandbox.path_of("project.json")}) {
            QCOMPARE(run_program("env", {"-C", sandbox.beside(""), program_path("creel"), "test", named,
                                         "--junit", xml})
                         .status,
                     1);
            QCOMPARE(in_xml(xml, "testcase", "file"), "project/playtests/cast.json");
            QVERIFY(!in_xml(xml, "failure").isEmpty());
            QCOMPARE(in_xml(xml, "failure"), in_xml(xml, "failure", "message"));
        }
    }

    void playtests_that_may_have_gone_unread_fail_the_test() {
        for (const std::string file :
             {"", "Playtests/cast.json", "playtest/cast.json", "playtests/cast.JSON",
              "playtests/old/cast.json", "play_tests/cast.json", "playtests/cast.jsonc"}) {
            const Sandbox sandbox(valley(file.empty() ? Files() : Files{{file, cast}}));
            QVERIFY(!file.empty() || QFile::link("gone", sandbox.path_of("playtests")));
            const QString code = file.empty() ? "unreadable" : "stray-file";
            const auto xml = sandbox.beside("junit.xml");
            const auto plain = run_creel({"test", sandbox.project(), "--junit", xml});
            QVERIFY2(plain.status == 1 && plain.out.contains(code), qPrintable(plain.out + plain.err));
            QCOMPARE(in_xml(xml, "testsuite", "errors"), "1");
            QCOMPARE(in_xml(xml, "error", "type"), code);
            const auto updating = run_creel({"test", sandbox.project(), "--update", "--json"});
            QCOMPARE(updating.status, 1);
            QCOMPARE(updating.at({"findings", std::size_t{0}, "code"}), Value(code.toStdString()));
        }
    }

    void a_stray_that_hides_no_playtest_passes() {
        const Sandbox sandbox(valley({{"playtests/pictures/cast.png", ""}, {"fish/pike.JSON", "{}"}}));
        const auto ran = run_creel({"test", sandbox.project()});
        QCOMPARE(ran.status, 0);
        QVERIFY(ran.out.contains("playtests/pictures: warning") && !ran.out.contains("pike"));
    }

    void both_reports_are_the_same_with_decimal_commas() {
        const Sandbox sandbox(
            valley({{"playtests/cast.json", cast}, {"fish/huge.json", R"({"rarity": -1234.5})"}}));
        const auto reports = [&sandbox] {
            cli::Arguments arguments;
            arguments.set("PROJECT", sandbox.project().toStdString());
            arguments.set("--junit", sandbox.beside("junit.xml").toStdString());
            arguments.set("--sarif", sandbox.beside("log.sarif").toStdString());
            const bool ran = cli::test_command().run(arguments) && cli::check_command().run(arguments);
            return ran ? read_text(sandbox.beside("junit.xml")) + read_text(sandbox.beside("log.sarif")) : "";
        };
        const auto plain = reports();
        QVERIFY(plain.find("1234.5") != std::string::npos);
        const DecimalCommas german;
        QCOMPARE(reports(), plain);
    }
};

CREEL_SUITE(ReportsTest);

} // namespace creel::test

#include "reports_test.moc"
