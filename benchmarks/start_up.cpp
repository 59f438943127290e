#include "benchmarks/measures.h"

#include <QElapsedTimer>
#include <QFile>
#include <QProcess>
#include <QThread>

namespace creel::benchmark {
namespace {

/// A program that runs until this goes.
class Running {
public:
    Running(const QString& program, const QStringList& arguments) {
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

private:
    QProcess process_;
};

} // namespace

double ms_to_window(const QString& program, const QStringList& arguments) {
    QElapsedTimer timer;
    timer.start();
    Running running(program, arguments);
    running.wait_for_window();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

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

} // namespace creel::benchmark
