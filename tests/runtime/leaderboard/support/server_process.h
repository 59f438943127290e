#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace creel::test {

/// This build's `creel-server`, on a free port of 127.0.0.1 unless the flags have a `--listen`.
class ServerProcess {
public:
    /// It does not wait for the server, so that several can start at once. Without a database, it has a new
    /// file.
    explicit ServerProcess(const QString& pack, const QString& database = {}, const QStringList& flags = {});
    /// Stops it. A server that has crashed, or that a sanitizer has faulted, ends the test program.
    ~ServerProcess();
    Q_DISABLE_COPY_MOVE(ServerProcess)

    /// These wait until it serves, and throw if it does not.
    QString url();
    std::uint16_t port();

    /// SIGTERM, without waiting.
    void ask_to_stop();
    /// SIGTERM. It gives the exit status, or −1 after a crash.
    int stop();
    void kill();
    /// Its standard error so far.
    QString log() const;

private:
    QTemporaryDir folder_;
    QProcess process_;
    QString url_;
    bool was_killed_ = false;
};

/// So that a test that crashes leaves no program running. It is for a child process, before its `exec`.
void end_with_parent(int signal);

} // namespace creel::test
