#include "benchmarks/report.h"
#include "content/starter/starter.h"
#include "editor/shell/main_window.h"
#include "runtime/pipeline/export.h"
#include "tests/support/puzzles.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTimer>

namespace creel::benchmark {
namespace {

void measure_the_solver() {
    const auto [ours, plain] =
        side_by_side(5, [] { return mill_pond_ms(false); }, [] { return mill_pond_ms(true); });
    report("The mill pond's five questions", figure(ours, "ms"), "plain solver " + figure(plain, "ms"),
           "250 ms", ours <= 250);

    const auto idle =
        solver_run(test::with_field(test::mill_pond(), "fish/old_whiskers", {"tile", "stamina"}, "1"));
    const auto report_memory = [&idle](const QString& states, const SolverRun& run) {
        const auto bytes = (run.peak_bytes - idle.peak_bytes) / run.states;
        report("Solver memory, " + states, figure(bytes, "B a state"), "", "64 B", bytes <= 64);
    };
    report_memory("the mill pond", solver_run(test::mill_pond()));
    double first_pace = 0;
    for (const auto side : {7, 12, 23}) {
        const auto run = solver_run(test::wide_pond(side));
        const auto states = QString::number(run.states / 1e6, 'f', 1) + " million states";
        const auto pace = 1e6 * (run.ms - idle.ms) / run.states;
        first_pace = first_pace == 0 ? pace : first_pace;
        report("Solver time, " + states, figure(pace, "ns a state"),
               "the smallest " + figure(first_pace, "ns"), "at most 1.5 times", pace <= 1.5 * first_pace);
        report_memory(states, run);
    }
}

void measure_the_career(const QString& project, const QString& pack) {
    const auto [whole, quick] = side_by_side(
        5, [&] { return command_ms({"export", project, "-o", pack}); },
        [&] { return command_ms({"check", "--quick", project}); });
    report("The starter's export, with every proof and target", figure(whole, "ms"),
           "a quick check " + figure(quick, "ms"), "under 2 s", whole < 2000);
    const auto [ten, one] = side_by_side(
        5, [] { return percentile(reach_ms(10), 50); }, [] { return percentile(reach_ms(1), 50); });
    report("Reachability, ten starters", figure(1000 * ten, "µs"), "one " + figure(1000 * one, "µs"),
           "at most 15 times", ten <= 15 * one);
}

void measure_the_bots(const QString& project) {
    constexpr int dives = 200'000;
    const auto pace_on = [&project](const char* jobs) {
        return 1000.0 * dives /
               command_ms(
                   {"simulate", project, "deep_hook", "--runs", QString::number(dives), "--jobs", jobs});
    };
    const auto [two, one] = side_by_side(3, [&] { return pace_on("2"); }, [&] { return pace_on("1"); });
    report("Dives on one core", figure(one, "/s"), "", "50,000", one >= 50'000);
    report("Dives on two cores", figure(two, "/s"), "one core " + figure(one, "/s"), "1.8 times",
           two >= 1.8 * one);
    const auto peak_of = [&project](const char* runs) {
        return command_mebibytes({"simulate", project, "deep_hook", "--runs", runs});
    };
    const auto few = peak_of("10000");
    const auto many = peak_of("1000000");
    report("Peak memory, a million dives", figure(many, "MiB"), "10,000 " + figure(few, "MiB"), "no more",
           many <= few + 1);
}

void measure_the_matrix() {
    for (const auto* hooking : {"dice", "range", "bait", "dive"}) {
        const auto delay = percentile(matrix_ms(hooking, 200, 50), 50);
        report(QStringLiteral("200 fish × 50 baits, %1").arg(hooking), figure(delay, "ms"),
               "2 × 1 " + figure(percentile(matrix_ms(hooking, 2, 1), 50), "ms"), "under 50 ms", delay < 50);
    }
}

void measure_painting() {
    const auto small = painting_ms(16);
    const auto large = painting_ms(limits::map_side);
    for (const auto& [name, samples, goal] :
         {std::tuple{"a move", &Painting::moves, 16}, {"a release", &Painting::releases, 50}}) {
        const auto delay = percentile(large.*samples, 95);
        report(QStringLiteral("Painting 256 × 256, %1").arg(name), figure(delay, "ms"),
               "16 × 16 " + figure(percentile(small.*samples, 95), "ms"), figure(goal, "ms"), delay <= goal);
    }
}

void measure_the_programs(const QString& project, const QString& pack) {
    const QString editor = CREEL_BIN_DIR "/creel-editor";

    const auto [editor_ms, tiled_ms] = side_by_side(
        11, [&] { return ms_to_window(editor, {project}); },
        [] { return ms_to_window("tiled", {"--new-instance"}); });
    report("Time to the editor's window", figure(editor_ms, "ms"), "Tiled " + figure(tiled_ms, "ms"),
           "no longer", editor_ms <= tiled_ms);

    for (const auto& [name, spot] :
         {std::pair{"dive", "deep_hook"}, {"tile fight", "willow_weir"}, {"dice cast", "yugurt_lake"}}) {
        const auto [ours, cones] =
            side_by_side(3, [id = spot] { return cast_frames_per_second(id); }, cones_frames_per_second);
        report(QStringLiteral("Frame rate of a %1").arg(name), figure(ours, "/s"),
               "cones " + figure(cones, "/s"), "at least 0.7 times", ours >= 0.7 * cones);
    }

    const auto edits = edit_to_preview_ms(project);
    for (const auto& [name, share] : {std::pair{"median", 50U}, {"95th percentile", 95U}}) {
        const auto delay = percentile(edits, share);
        report(QStringLiteral("Edit to preview, %1").arg(name), figure(delay, "ms"), "", "50 ms",
               delay <= 50);
    }

    const auto bare = peak_mebibytes(QCoreApplication::applicationDirPath() + "/bare-scene", {}, "space");
    for (const auto& [name, peak] :
         {std::pair{"editor", peak_mebibytes(editor, {project}, "F5")},
          {"player", peak_mebibytes(CREEL_BIN_DIR "/creel-player", {pack, "--save", pack + ".save"},
                                    "space space space")}}) {
        report(QStringLiteral("Peak memory, %1").arg(name), figure(peak, "MiB"),
               "cones " + figure(bare, "MiB"), "under 2 times", peak < 2 * bare);
    }
}

} // namespace

void wait_ms(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

} // namespace creel::benchmark

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    creel::prepare_application();
    const QTemporaryDir scratch;
    const auto project = scratch.filePath("project");
    const auto pack = scratch.filePath("game.creelpack");
    if (!creel::ProjectFolder::create(project, creel::starter_project()) ||
        !creel::export_pack(creel::starter_project(), pack)) {
        qFatal("Cannot write the starter to %s.", qPrintable(scratch.path()));
    }
    const auto groups = QApplication::arguments().mid(1);
    const auto wants = [&groups](const char* group) { return groups.isEmpty() || groups.contains(group); };
    using namespace creel::benchmark;
    print_row({"Measure", "Creel", "Baseline", "Goal", "Result"});
    print_row({"---", "--:", "--:", "---", "---"});
    if (wants("programs")) {
        measure_the_programs(project, pack);
    }
    if (wants("painting")) {
        measure_painting();
    }
    if (wants("matrix")) {
        measure_the_matrix();
    }
    if (wants("career")) {
        measure_the_career(project, pack);
    }
    if (wants("bots")) {
        measure_the_bots(project);
    }
    if (wants("solver")) {
        measure_the_solver();
    }
    if (wants("imports")) {
        measure_imports();
    }
    if (wants("leaderboard")) {
        measure_the_leaderboard(pack);
    }
}
