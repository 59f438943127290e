#include "content/model/json_writer.h"
#include "tests/support/suite.h"
#include "tests/support/valley.h"

namespace creel::test {

class CareerCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void check_lists_what_is_stranded_and_export_refuses_it() {
        const Sandbox sandbox(with_field(valley(), "gear/ash_rod", {"cost", "scales"}, "1"));
        const auto ran = run_creel({"check", sandbox.project(), "--json"});
        QCOMPARE(ran.status, 1);
        QCOMPARE(ran.at({"findings", 0U, "code"}), Value("unreachable"));
        QVERIFY(write_json(ran.at({"findings", 0U, "stranded"})).find("places/falls") != std::string::npos);
        QCOMPARE(run_creel({"export", sandbox.project(), "-o", sandbox.beside("game.creelpack")}).status, 1);
    }

    void against_a_released_pack_a_rename_is_safe_and_a_deletion_is_not() {
        const Sandbox sandbox(valley());
        const auto pack = sandbox.beside("released.creelpack");
        QCOMPARE(run_creel({"export", sandbox.project(), "-o", pack}).status, 0);
        const QStringList check{"check", sandbox.project(), "--against", pack, "--json"};
        QCOMPARE(run_creel({"rename", sandbox.project(), "fish", "dace", "dart"}).status, 0);
        QCOMPARE(run_creel(check).status, 0);

        sandbox.write("fish/dart.json", R"({"price": 5})");
        const auto broken = run_creel(check);
        QCOMPARE(broken.status, 1);
        QCOMPARE(broken.at({"findings", 0U, "code"}), Value("save-break"));
        QCOMPARE(broken.at({"findings", 0U, "record"}), Value("fish/dace"));

        const auto missing =
            run_creel({"check", sandbox.project(), "--against", sandbox.beside("none.creelpack")});
        QCOMPARE(missing.status, 2);
        QVERIFY(missing.err.contains("none.creelpack"));
    }
};

CREEL_SUITE(CareerCommandsTest);

} // namespace creel::test

#include "career_commands_test.moc"
