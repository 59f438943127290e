#include "content/model/limits.h"
#include "tests/support/models.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace creel::test {

class MemoryCapTest : public QObject {
    Q_OBJECT

    static void is_refused_for_a_limit(const QStringList& arguments) {
        const auto ran = run_creel_under("-v 524288", arguments);
        QVERIFY2(ran.status == 1 && (ran.out + ran.err).contains("[limit]"), qPrintable(ran.out + ran.err));
    }

    static std::string object_of(std::size_t members) {
        std::string text = "{";
        for (std::size_t key = 0; key < members; ++key) {
            text += '"' + std::to_string(1'000'000'000'000'000 + key) + "\":0,";
        }
        text.back() = '}';
        return text;
    }

private Q_SLOTS:
    void a_boss_too_large_for_the_memory_is_unproved() {
        const Sandbox sandbox(
            with_field(with_field(wide_pond(200), "bosses/old_whiskers", {"max_states"}, "200000000"),
                       "project", {"rules", "tile", "max_beats"}, "200"));
        const auto ran = run_creel_under("-v 400000", {"check", sandbox.project()});
        QVERIFY2(ran.status == 1 && ran.out.contains("ran out of memory") &&
                     ran.out.contains("[boss-unproved]"),
                 qPrintable(ran.out + ran.err));
    }

    void any_other_lack_of_memory_is_a_message_and_status_2() {
        const Sandbox sandbox(pond());
        for (int number = 0; number < 8; ++number) {
            sandbox.write("fish/big_" + std::to_string(number) + ".json",
                          R"({"a":[)" + repeated("0,", 1'500'000) + "0]}");
        }
        const auto ran = run_creel_under("-v 400000", {"check", "--quick", sandbox.project()});
        QVERIFY2(ran.status == 2 && ran.err.contains("ran out of memory"), qPrintable(ran.out + ran.err));
    }

    void a_record_of_empty_objects_is_refused() {
        const Sandbox sandbox(pond());
        sandbox.write("fish/bass.json",
                      R"({"a":[)" + repeated("{},", 1'390'000) + std::string(limits::nesting, '['));
        is_refused_for_a_limit({"check", sandbox.project(), "--quick"});
    }

    void too_many_values_are_refused_in_any_shape() {
        const Sandbox sandbox(pond());
        const auto file = sandbox.beside("large.json");
        // One member past a power of two leaves half of a vector unused.
        std::string half_empty;
        for (const unsigned power : {19U, 18U, 17U, 16U, 15U, 20U, 17U}) {
            half_empty += object_of((std::size_t{1} << power) + 1) + ',';
        }
        for (const auto& items :
             {repeated("{},", 3'000'000), repeated(R"({"a":{"a":{"a":0}}},)", 600'000), half_empty}) {
            write_text(file, R"({"a":[)" + items + "0]}");
            is_refused_for_a_limit({"replay", sandbox.project(), file});
            is_refused_for_a_limit({"import-map", sandbox.project(), "probe", file});
        }
    }

    void a_model_of_many_small_parts_is_a_finding() {
        const Sandbox sandbox(pond_with_plank());
        const auto list = [](const std::string& item, std::size_t count) {
            return "[" + repeated(item + ",", count - 1) + item + "]";
        };
        for (const auto& [part, words] : std::vector<std::pair<std::string, QString>>{
                 {R"("nodes":)" + list("{}", 1'000'000), "more than 500000 values"},
                 {R"("materials":)" + list("{}", 400'000), "more than 65000 objects"},
                 {R"("materials":)" + list("{}", limits::model_objects - 2), "no triangles"},
                 {R"("extras":)" + list("0", limits::model_values - 4), "no triangles"}}) {
            sandbox.write("assets/plank.gltf", R"({"asset":{"version":"2.0"},)" + part + "}");
            const auto ran = run_creel_under("-v 524288", {"check", sandbox.project(), "--quick"});
            const auto said = ran.out + ran.err;
            QVERIFY2(ran.status == 1 && said.contains("[bad-model]") && said.contains(words),
                     qPrintable(said));
        }
    }
};

CREEL_SUITE(MemoryCapTest);

} // namespace creel::test

#include "memory_cap_test.moc"
