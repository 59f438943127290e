#include "content/check/career_content.h"
#include "content/model/kinds/boss.h"
#include "content/starter/starter.h"
#include "runtime/analysis/bosses/prover.h"
#include "runtime/analysis/bots/career_bot.h"
#include "runtime/analysis/career/career_memory.h"
#include "runtime/pipeline/checks/career_findings.h"
#include "runtime/replay/walkthrough_lines.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

namespace creel::test {

/// CREEL_MUTANTS="FIRST COUNT" picks other seeds, and more of them. A run of over five minutes also needs
/// QTEST_FUNCTION_TIMEOUT, in milliseconds.
class CareerMutantsTest : public QObject {
    Q_OBJECT

    /// What is wrong with the proof of this content, or else what sort of verdict it has.
    static QString verdict_on(const Snapshot& content, Prover& prover) {
        const auto shipped = playable_career(content);
        if (!shipped) {
            return "not playable";
        }
        prover.career().latest = nullptr;
        auto findings = check_career(content, {}, prover).value_or(Findings());
        std::erase_if(findings, [](const Finding& finding) {
            return finding.severity == Severity::note || finding.code == "tier-without-boss";
        });
        std::set<RecordKey> reached;
        for (const auto& walkthrough : prover.career().latest->walkthroughs) {
            const auto again = play_again(*shipped, walkthrough.seed,
                                          *walkthrough_inputs(walkthrough_lines(walkthrough.inputs)));
            if (again.refusal || again.walkthrough.arrivals.size() != walkthrough.arrivals.size()) {
                return "WRONG: a walkthrough does not replay";
            }
            for (const auto& arrival : again.walkthrough.arrivals) {
                reached.insert(arrival.goal);
            }
        }
        if (any_blocks(findings) == (reached.size() == Needs::of(*shipped).goals.size())) {
            return "WRONG: the errors are not those of the goals that no walkthrough reaches";
        }
        const auto bot = play_career(*shipped, BotSkill::expert, 1).value_or(CareerReport());
        for (const auto& arrival : play_again(*shipped, 1, bot.run.inputs).walkthrough.arrivals) {
            if (std::ranges::any_of(findings, [&arrival](const Finding& finding) {
                    return finding.code == "unreachable" &&
                           (finding.record == arrival.goal ||
                            std::ranges::count(finding.stranded, arrival.goal) > 0);
                })) {
                return "WRONG: the bot reached " + QString::fromStdString(arrival.goal.text());
            }
        }
        if (findings.empty() && !bot.finished) {
            return "WRONG: no finding, but " + QString::fromStdString(bot.stuck.value_or(Message()).text());
        }
        if (!findings.empty() && findings.front().code == "career-unproved" &&
            qEnvironmentVariableIsSet("CREEL_MUTANTS")) {
            qInfo().noquote() << QString::fromStdString(findings.front().message.text());
        }
        return findings.empty() ? "proved" : QString::fromUtf8(QByteArrayView(findings.front().code.name));
    }

    static std::map<QString, int> verdicts(int usual_count,
                                           const std::function<Snapshot(std::uint32_t)>& make) {
        const auto asked = qEnvironmentVariable("CREEL_MUTANTS", QString("1 %1").arg(usual_count)).split(' ');
        std::map<QString, int> counts;
        Prover prover;
        for (auto seed = asked.first().toUInt(); seed < asked.first().toUInt() + asked.last().toUInt();
             ++seed) {
            const auto verdict = verdict_on(make(seed), prover);
            ++counts[verdict.section(':', 0, 0)];
            if (verdict.startsWith("WRONG") ||
                (verdict == "career-unproved" && qEnvironmentVariableIsSet("CREEL_MUTANTS"))) {
                qWarning().noquote() << "Seed" << seed << verdict;
            }
        }
        for (const auto& [verdict, count] : counts) {
            qInfo().noquote() << count << verdict;
        }
        return counts;
    }

private Q_SLOTS:
    void small_worlds_replay_and_agree_with_the_bot() {
        const auto counts = verdicts(40, [](std::uint32_t seed) {
            return seed % 2 == 0 ? random_world(seed) : mutant_of(random_world(seed), seed);
        });
        QVERIFY(!counts.contains("WRONG") && counts.contains("proved") && counts.contains("unreachable"));
    }

    void mutants_of_the_starter_replay_and_agree_with_the_bot() {
        const auto counts =
            verdicts(3, [](std::uint32_t seed) { return mutant_of(starter_project(), seed); });
        QVERIFY(!counts.contains("WRONG") && counts.contains("proved"));
    }
};

CREEL_SUITE(CareerMutantsTest);

} // namespace creel::test

#include "career_mutants_test.moc"
