#include "benchmarks/processes.h"

#include "benchmarks/report.h"

#include <QElapsedTimer>
#include <QProcess>

namespace creel::benchmark {

Usage usage_of(const QStringList& command) {
    QElapsedTimer timer;
    timer.start();
    QProcess process;
    // GNU time prints the peak in KiB, as the last line.
    process.start("/usr/bin/time", QStringList{"-f", "%M"} + command);
    process.waitForFinished(-1);
    const auto ms = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    const auto out = process.readAllStandardOutput();
    const QString err = process.readAllStandardError();
    if (process.error() != QProcess::UnknownError || process.exitCode() != 0) {
        qFatal("%s failed: %s%s", qPrintable(command.join(' ')), out.left(2000).constData(), qPrintable(err));
    }
    return {ms, err.trimmed().section('\n', -1).toDouble() / 1024, out};
}

Usage creel_usage(const QStringList& arguments) {
    return usage_of(QStringList{CREEL_BIN_DIR "/creel"} + arguments);
}

std::vector<Usage> in_turns(int rounds, const std::vector<std::function<Usage()>>& runs) {
    std::vector<Samples> times(runs.size());
    std::vector<Samples> peaks(runs.size());
    std::vector<Usage> medians(runs.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t index = 0; index < runs.size(); ++index) {
            const auto usage = runs[index]();
            times[index].push_back(usage.ms);
            peaks[index].push_back(usage.mebibytes);
            medians[index] = {percentile(times[index], 50), percentile(peaks[index], 50), usage.out};
        }
    }
    return medians;
}

} // namespace creel::benchmark
