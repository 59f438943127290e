#include "tests/runtime/leaderboard/support/server_process.h"

#include "tests/support/fixtures.h"

#include <QUrl>

#include <sys/prctl.h>

#include <csignal>

namespace creel::test {

ServerProcess::ServerProcess(const QString& pack, const QString& database, const QStringList& flags) {
    process_.setStandardErrorFile(folder_.filePath("log"));
    process_.setChildProcessModifier([] { end_with_parent(SIGKILL); });
    process_.start(program_path("creel-server"),
                   QStringList{pack, "--listen", "127.0.0.1:0", "--db",
                               database.isEmpty() ? folder_.filePath("board.sqlite") : database} +
                       flags);
}

ServerProcess::~ServerProcess() {
    if (!was_killed_ && stop() != 0) {
        qFatal("creel-server ended badly:\n%s", qPrintable(log().right(6000)));
    }
}

QString ServerProcess::url() {
    while (url_.isEmpty()) {
        if (process_.canReadLine()) {
            url_ = process_.readLine().trimmed();
        } else if (!process_.waitForReadyRead(60'000)) {
            throw std::runtime_error("creel-server does not serve: " + log().toStdString());
        }
    }
    return url_;
}

std::uint16_t ServerProcess::port() {
    return static_cast<std::uint16_t>(QUrl(url()).port());
}

void ServerProcess::ask_to_stop() {
    // Before that, the signal would simply kill it.
    if (process_.state() != QProcess::NotRunning && url_.isEmpty() && !process_.canReadLine()) {
        process_.waitForReadyRead(60'000);
    }
    process_.terminate();
}

int ServerProcess::stop() {
    ask_to_stop();
    process_.waitForFinished(60'000);
    return process_.state() == QProcess::NotRunning && process_.exitStatus() == QProcess::NormalExit
               ? process_.exitCode()
               : -1;
}

void ServerProcess::kill() {
    was_killed_ = true;
    process_.kill();
    process_.waitForFinished();
}

QString ServerProcess::log() const {
    return QString::fromStdString(read_text(folder_.filePath("log")));
}

void end_with_parent(int signal) {
    prctl(PR_SET_PDEATHSIG, signal);
}

} // namespace creel::test
