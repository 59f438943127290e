#include "tests/runtime/leaderboard/support/postgres.h"

#include "tests/runtime/leaderboard/support/http_client.h"
#include "tests/runtime/leaderboard/support/server_process.h"
#include "tests/support/fixtures.h"

#include <QDeadlineTimer>
#include <QStandardPaths>
#include <QUrl>

#include <grp.h>
#include <pwd.h>
#include <unistd.h>

#include <csignal>

namespace creel::test {
namespace {

QString postgres_program(const QString& name) {
    const QDir versions("/usr/lib/postgresql");
    for (const auto& version :
         versions.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name | QDir::Reversed)) {
        if (const QDir programs(versions.filePath(version + "/bin")); programs.exists("postgres")) {
            return programs.filePath(name);
        }
    }
    auto found = QStandardPaths::findExecutable(name);
    if (found.isEmpty()) {
        throw std::runtime_error("PostgreSQL is not installed. scripts/test installs it.");
    }
    return found;
}

} // namespace

Postgres::Postgres() : port_(free_port()) {
    // It refuses to run as root.
    const bool is_root = geteuid() == 0;
    const auto* account = getpwnam("postgres");
    if (is_root &&
        (account == nullptr || chown(qPrintable(folder_.path()), account->pw_uid, account->pw_gid) != 0)) {
        throw std::runtime_error("Cannot give a folder to the user postgres.");
    }
    process_.setChildProcessModifier(
        [is_root, user = is_root ? account->pw_uid : 0, group = is_root ? account->pw_gid : 0] {
            if (is_root && (setgroups(0, nullptr) != 0 || setgid(group) != 0 || setuid(user) != 0)) {
                _exit(1);
            }
            end_with_parent(SIGQUIT);
        });
    process_.setWorkingDirectory(folder_.path());
    process_.setProcessChannelMode(QProcess::MergedChannels);
    process_.setStandardOutputFile(folder_.filePath("log"), QIODevice::Append);
    write_text(folder_.filePath("password"), password);
    QFile::setPermissions(folder_.filePath("password"), QFile::ReadOwner | QFile::ReadOther);
    launch("initdb", {"--pgdata=data", "--username=creel", "--pwfile=password", "--auth=scram-sha-256",
                      "--encoding=UTF8", "--no-locale", "--no-sync"});
    if (!process_.waitForFinished(120'000) || process_.exitCode() != 0) {
        throw std::runtime_error("initdb failed: " + read_text(folder_.filePath("log")));
    }
    start();
}

Postgres::~Postgres() {
    stop();
}

QString Postgres::new_database() {
    const auto name = "board" + QString::number(++databases_);
    connect_to(url_of("postgres"))->execute("CREATE DATABASE " + name);
    return url_of(name);
}

QString Postgres::url_of(const QString& database) const {
    return "postgresql://creel:" + QUrl::toPercentEncoding(password) +
           "@127.0.0.1:" + QString::number(port_) + '/' + database + "?sslmode=disable";
}

void Postgres::start() {
    launch("postgres",
           {"-D", folder_.filePath("data"), "-h", "127.0.0.1", "-p", QString::number(port_), "-k", ""});
    for (const QDeadlineTimer deadline(120'000);;) {
        try {
            connect_to(url_of("postgres"))->execute("SELECT 1");
            return;
        } catch (const leaderboard::DatabaseError&) {
            if (deadline.hasExpired() || process_.waitForFinished(50)) {
                throw std::runtime_error("PostgreSQL does not start: " + read_text(folder_.filePath("log")));
            }
        }
    }
}

void Postgres::stop() {
    if (process_.state() == QProcess::Running) {
        ::kill(static_cast<pid_t>(process_.processId()), SIGQUIT);
        process_.waitForFinished();
    }
}

void Postgres::launch(const QString& program, const QStringList& arguments) {
    process_.start(postgres_program(program), arguments);
    process_.waitForStarted();
}

std::unique_ptr<leaderboard::Database> connect_to(const QString& database) {
    return std::make_unique<leaderboard::Database>(leaderboard::DatabaseAddress::parse(database).value());
}

} // namespace creel::test
