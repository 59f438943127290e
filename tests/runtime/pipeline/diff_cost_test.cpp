#include "content/model/edit/field_edits.h"
#include "content/starter/starter.h"
#include "runtime/analysis/bosses/prover.h"
#include "runtime/pipeline/report/diff.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <set>

namespace creel::test {

class DiffCostTest : public QObject {
    Q_OBJECT

    struct Work {
        std::size_t proofs = 0;
        /// Odds, proofs and trials report their progress, so these are the spots and bosses that had any.
        std::set<std::size_t> records;
    };

    static Work work_for(const std::string& record, const Path& field, std::string_view value) {
        const auto before = starter_project();
        const auto after = before.with(assign(before, {key_of(record), field, json(value)}));
        Prover prover;
        Work work;
        const auto diff = Diff::of(before, after, prover, [&work](std::size_t done, std::size_t /*total*/) {
            work.records.insert(done);
            return true;
        });
        work.proofs = diff ? prover.answers_worked_out() : SIZE_MAX;
        return work;
    }

private Q_SLOTS:
    void new_words_prove_and_simulate_nothing() {
        const auto work = work_for("fish/old_mossback", {"description"}, R"("Old.")");
        QCOMPARE(work.proofs, 0U);
        QCOMPARE(work.records.size(), 0U);
    }

    void a_fish_of_one_spot_is_worked_out_there_alone() {
        const auto work = work_for("fish/marlin", {"points"}, "77");
        QCOMPARE(work.proofs, 0U);
        QVERIFY(!work.records.empty() && work.records.size() <= 2);
    }

    void a_boss_is_proved_again_and_no_other() {
        // With its loadout and without its one tactic, before and after.
        QCOMPARE(work_for("fish/old_mossback", {"tile", "stamina"}, "23").proofs, 4U);
    }
};

CREEL_SUITE(DiffCostTest);

} // namespace creel::test

#include "diff_cost_test.moc"
