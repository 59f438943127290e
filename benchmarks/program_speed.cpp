
#include "benchmarks/groups.h"
#include "benchmarks/report.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QProcess>
#include <QThread>

#include <array>

namespace creel::benchmark {
namespace {

/// A program that runs until this goes.
class Running {
public:
    Running(const QString& program, const QStringList& arguments, const QString& logging = {}) {
        auto environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_LOGGING_RULES", logging);
        environment.insert("QT_FORCE_STDERR_LOGGING", "1");
        process_.setProcessEnvironment(environment);
        process_.setReadChannel(QProcess::StandardError);
        process_.start(program, arguments);
        if (!process_.waitForStarted()) {
            qFatal("%s did not start.", qPrintable(program));
        }
    }
    Running(const Running&) = delete;
    Running& operator=(const Running&) = delete;
    Running(Running&&) = delete;
    Running& operator=(Running&&) = delete;
    ~Running() {
        process_.kill();
        process_.waitForFinished();
    }

    QString id() const { return QString::number(process_.processId()); }

    /// Polled here, since xdotool's own waiting looks only twice a second.
    void wait_for_window() {
        for (QProcess search; process_.state() == QProcess::Running; QThread::msleep(5)) {
            search.start("xdotool", {"search", "--onlyvisible", "--pid", id()});
            if (search.waitForFinished() && search.exitCode() == 0) {
                return;
            }
            process_.waitForFinished(0);
        }
        qFatal("%s ended without a window.", qPrintable(process_.program()));
    }

    void wait_for_log(const char* words) {
        for (QByteArray log; !log.contains(words); log += process_.readAll()) {
            if (!process_.waitForReadyRead()) {
                qFatal("%s never logged \"%s\".", qPrintable(process_.program()), words);
            }
        }
    }

private:
    QProcess process_;
};

double ms_to_window(const QString& program, const QStringList& arguments) {
    QElapsedTimer timer;
    timer.start();
    Running running(program, arguments);
    running.wait_for_window();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Qt Quick logs each frame once it has been swapped to the screen.
double ms_to_first_frame(const QString& program, const QStringList& arguments) {
    QElapsedTimer timer;
    timer.start();
    Running running(program, arguments, "qt.scenegraph.time.renderloop=true");
    running.wait_for_log("frame rendered in");
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// The most that a program holds in memory, from its start until 13 s after the `keys` are pressed in it.
double peak_mebibytes(const QString& program, const QStringList& arguments, const QString& keys) {
    Running running(program, arguments);
    running.wait_for_window();
    wait_ms(2000);
    QProcess::execute("xdotool", QStringList{"key", "--delay", "300"} + keys.split(' '));
    wait_ms(13'000);
    QFile status("/proc/" + running.id() + "/status");
    if (!status.open(QIODevice::ReadOnly)) {
        qFatal("%s ended early.", qPrintable(program));
    }
    return QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
}

} // namespace

void measure_the_programs(const Starter& starter) {
    const QString editor = CREEL_BIN_DIR "/creel-editor";
    const auto cones = QCoreApplication::applicationDirPath() + "/bare-scene";

    const auto [editor_ms, tiled_ms] = side_by_side(
        11, [&] { return ms_to_window(editor, {starter.project}); },
        [] { return ms_to_window("tiled", {"--new-instance"}); });
    report("Time to the editor's window", figure(editor_ms, "ms"), "Tiled " + figure(tiled_ms, "ms"),
           "no longer", editor_ms <= tiled_ms);

    struct Program {
        QString name;
        QString path;
        QStringList arguments;
        QString keys_to_cast;
    };
    const std::array programs{Program{"editor", editor, {starter.project}, "F5"},
                              Program{"player",
                                      CREEL_BIN_DIR "/creel-player",
                                      {starter.pack, "--save", starter.pack + ".save"},
                                      "space space space"}};
    for (const auto& program : programs) {
        const auto [ours, bare] = side_by_side(
            9, [&] { return ms_to_first_frame(program.path, program.arguments); },
            [&] { return ms_to_first_frame(cones, {}); });
        report("First 3D frame, " + program.name, figure(ours, "ms"), "cones " + figure(bare, "ms"),
               "at most 2 times", ours <= 2 * bare);
    }
    // Creel always antialiases, and without a GPU that costs most before the first frame.
    const auto [smooth, jagged] = side_by_side(
        9, [&] { return ms_to_first_frame(cones, {"--antialiased"}); },
        [&] { return ms_to_first_frame(cones, {}); });
    print_row({"First 3D frame, cones antialiased as Creel is", figure(smooth, "ms"),
               "cones " + figure(jagged, "ms"), "", ""});
    const auto bare = peak_mebibytes(cones, {}, "space");
    for (const auto& program : programs) {
        const auto peak = peak_mebibytes(program.path, program.arguments, program.keys_to_cast);
        report("Peak memory, " + program.name, figure(peak, "MiB"), "cones " + figure(bare, "MiB"),
               "under 2 times", peak < 2 * bare);
    }
}

} // namespace creel::benchmark
