#include "benchmarks/big_projects.h"
#include "benchmarks/groups.h"
#include "benchmarks/processes.h"
#include "benchmarks/report.h"
#include "content/model/edit/field_edits.h"
#include "content/model/json/json_writer.h"
#include "content/starter/starter.h"
#include "runtime/analysis/bosses/prover.h"
#include "runtime/analysis/career/career_memory.h"
#include "runtime/pipeline/checks/career_findings.h"

#include <QElapsedTimer>

#include <array>

namespace creel::benchmark {
namespace {

double proof_ms(const Snapshot& content, Prover& prover) {
    QElapsedTimer timer;
    timer.start();
    const auto findings = check_career(content, {}, prover);
    if (!findings || any_blocks(*findings) || !prover.career().latest) {
        qFatal("The starter's career is not proved.");
    }
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void measure_the_walkthrough() {
    const auto content = starter_project();
    const auto edited = content.with(assign(content, {test::key_of("fish/roach"), {"points"}, 77}));
    std::optional<Prover> prover;
    const auto [fresh, again] = side_by_side(
        5, [&] { return proof_ms(content, prover.emplace()); }, [&] { return proof_ms(edited, *prover); });
    report("The starter's walkthrough, with its bosses' odds", figure(fresh, "ms"),
           "the last one again after an edit " + figure(again, "ms"), "under 1 s", fresh < 1000);
}

/// What `export`, `career` and `diff` take on so many starters, which roads join.
std::vector<Usage> commands_on(int copies) {
    auto files = starters(copies);
    const test::Sandbox whole(files);
    const auto fish = files.lower_bound("fish/roach")->first;
    const test::Sandbox edited(test::with_field(files, fish.substr(0, fish.find('.')), {"points"}, "77"));
    // Targets would take most of an export's time, and hide how the rest grows.
    for (auto& [file, text] : files) {
        auto fields = test::json(text);
        fields.erase("targets");
        text = write_json(fields);
    }
    const test::Sandbox untargeted(files);
    return in_turns(3, {[&] {
                            return creel_usage(
                                {"export", untargeted.project(), "-o", untargeted.beside("game.creelpack")});
                        },
                        [&] { return creel_usage({"career", whole.project()}); },
                        [&] { return creel_usage({"diff", whole.project(), edited.project()}); }});
}

} // namespace

void measure_the_career(const Starter& starter) {
    const auto [whole, quick] = side_by_side(
        5, [&] { return creel_usage({"export", starter.project, "-o", starter.pack}).ms; },
        [&] { return creel_usage({"check", "--quick", starter.project}).ms; });
    report("The starter's export, with every proof and target", figure(whole, "ms"),
           "a quick check " + figure(quick, "ms"), "under 2 s", whole < 2000);
    measure_the_walkthrough();
    constexpr std::array commands{"`export` without targets", "`career`", "`diff` of one fish's points"};
    auto smaller = commands_on(1);
    for (const int copies : {10, 100}) {
        const auto larger = commands_on(copies);
        for (std::size_t index = 0; index < commands.size(); ++index) {
            report(QString("%1, %2 starters").arg(commands.at(index)).arg(copies),
                   figure(larger[index].ms, "ms"),
                   QString("a tenth of them ") + figure(smaller[index].ms, "ms"), "at most 15 times",
                   larger[index].ms <= 15 * smaller[index].ms);
        }
        smaller = larger;
    }
}

} // namespace creel::benchmark
