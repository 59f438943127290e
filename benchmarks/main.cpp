#include "benchmarks/measures.h"
#include "content/starter/starter.h"
#include "editor/shell/main_window.h"
#include "runtime/pipeline/export.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTextStream>
#include <QTimer>

#include <algorithm>

namespace creel::benchmark {
namespace {

double percentile(Samples samples, std::size_t share) {
    std::ranges::sort(samples);
    return samples.at((samples.size() - 1) * share / 100);
}

/// The medians of two measures, taken in turns so that both meet the same machine.
std::pair<double, double> side_by_side(int rounds, const std::function<double()>& ours,
                                       const std::function<double()>& baseline) {
    Samples first;
    Samples second;
    for (int round = 0; round < rounds; ++round) {
        first.push_back(ours());
        second.push_back(baseline());
    }
    return {percentile(first, 50), percentile(second, 50)};
}

void print_row(const QStringList& cells) {
    QTextStream(stdout) << "| " << cells.join(" | ") << " |\n";
}

QString figure(double value, const QString& unit) {
    return QString::number(value, 'f', 0) + ' ' + unit;
}

void report(const QString& measure, const QString& ours, const QString& baseline, const QString& goal,
            bool met) {
    print_row({measure, ours, baseline, goal, met ? "met" : "**missed**"});
}

void run(const QString& project, const QString& pack) {
    const QString editor = CREEL_BIN_DIR "/creel-editor";
    print_row({"Measure", "Creel", "Baseline", "Goal", "Result"});
    print_row({"---", "--:", "--:", "---", "---"});

    const auto [editor_ms, tiled_ms] = side_by_side(
        11, [&] { return ms_to_window(editor, {project}); },
        [] { return ms_to_window("tiled", {"--new-instance"}); });
    report("Time to the editor's window", figure(editor_ms, "ms"), "Tiled " + figure(tiled_ms, "ms"),
           "no longer", editor_ms <= tiled_ms);

    const auto [dive, cones] = side_by_side(3, dive_frames_per_second, cones_frames_per_second);
    report("Frame rate of a dive", figure(dive, "/s"), "cones " + figure(cones, "/s"), "at least 0.7 times",
           dive >= 0.7 * cones);

    const auto edits = edit_to_preview_ms(project);
    for (const auto& [name, share] : {std::pair{"median", 50U}, {"95th percentile", 95U}}) {
        const auto delay = percentile(edits, share);
        report(QStringLiteral("Edit to preview, %1").arg(name), figure(delay, "ms"), "", "50 ms",
               delay <= 50);
    }

    const auto bare = peak_mebibytes(QCoreApplication::applicationDirPath() + "/bare-scene", {}, "space");
    for (const auto& [name, peak] :
         {std::pair{"editor", peak_mebibytes(editor, {project}, "F5")},
          {"player", peak_mebibytes(CREEL_BIN_DIR "/creel-player", {pack}, "space")}}) {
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
    creel::benchmark::run(project, pack);
}
