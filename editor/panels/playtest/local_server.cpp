#include "editor/panels/playtest/local_server.h"

#include "content/store/pack_file.h"
#include "content/system/process.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/task.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"
#include "runtime/leaderboard/client/address.h"
#include "runtime/pipeline/export.h"
#include "runtime/pipeline/sibling_program.h"
#include "runtime/replay/replay.h"

#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QDir>
#include <QMainWindow>
#include <QStatusBar>

namespace creel {
namespace {

constexpr auto served_pack = "game.creelpack";

/// Gives why it did not start, if so.
QString start_sibling(QProcess& process, const QString& name, const QStringList& arguments) {
    const auto program = find_sibling(name);
    if (!program) {
        return translated(program.error().message);
    }
    // So that it ends even with an editor that is killed, and has no time to stop it.
    process.setChildProcessModifier(system::end_with_this_process());
    process.start(*program, arguments);
    return process.waitForStarted()
               ? QString()
               : LocalServer::tr("%1 did not start: %2").arg(*program, process.errorString());
}

void end_process(QProcess& process) {
    const QSignalBlocker quiet(process);
    process.terminate();
    if (process.state() != QProcess::NotRunning && !process.waitForFinished(2000)) {
        process.kill();
        process.waitForFinished();
    }
}

QString last_lines(const QString& log) {
    QFile file(log);
    const bool is_read = file.open(QIODevice::ReadOnly) && file.seek(std::max<qint64>(0, file.size() - 600));
    auto lines = QString::fromUtf8(is_read ? file.readAll() : QByteArray()).split('\n', Qt::SkipEmptyParts);
    // Its other lines are requests.
    lines.removeIf([](const QString& line) { return !line.startsWith("creel-"); });
    return lines.join('\n');
}

} // namespace

LocalServer::LocalServer(Document& document, QMainWindow& window, const std::function<void()>& browse)
    : QDialog(&window), document_(document), state_(plain_label()), address_(new QLineEdit),
      warning_(plain_label()), uses_(new QWidget), restart_(new QPushButton),
      stop_(new QPushButton(icon("stop-fill"), tr("S&top"))), indicator_(new QToolButton) {
    setObjectName("local_server");
    setWindowTitle(tr("Local leaderboard"));
    state_->setObjectName("state");
    set_bold(*state_, true);
    address_->setObjectName("address");
    address_->setAccessibleName(tr("Address"));
    address_->setPlaceholderText(tr("No address while it is stopped"));
    address_->setReadOnly(true);
    warning_->setObjectName("warning");
    warning_->setAlignment(Qt::AlignTop);
    warning_->setMinimumHeight(3 * fontMetrics().lineSpacing());

    auto* uses = tight(new QHBoxLayout(uses_), 6);
    const auto offer = [&](const char* icon_name, const QString& text, const std::function<void()>& run) {
        auto* button = new QPushButton(icon(icon_name), text);
        button->setObjectName(icon_name);
        connect(button, &QPushButton::clicked, this, run);
        uses->addWidget(button);
    };
    offer("play-fill", tr("Start a &player"), [this] { start_player(); });
    offer("box-arrow-up-right", tr("Open the &web page"), [this] {
        if (!QDesktopServices::openUrl(url_.resolved(QUrl("leaders")))) {
            fault_ = tr("No web browser could be opened. The page is at %1leaders.").arg(url_.toString());
            refresh();
        }
    });
    offer("people", tr("&Browse its runs…"), browse);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(restart_, QDialogButtonBox::ResetRole);
    buttons->addButton(stop_, QDialogButtonBox::ResetRole);
    restart_->setObjectName("restart");
    restart_->setIcon(icon("arrow-clockwise"));
    stop_->setObjectName("stop");

    auto* column = new QVBoxLayout(this);
    for (auto* part : std::initializer_list<QWidget*>{state_, address_, uses_, warning_, buttons}) {
        column->addWidget(part, part == warning_ ? 1 : 0);
    }
    setMinimumWidth(500);
    indicator_->setObjectName("local_server_state");
    indicator_->setAutoRaise(true);
    indicator_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    window.statusBar()->insertPermanentWidget(0, indicator_);

    connect(indicator_, &QToolButton::clicked, this, &LocalServer::bring_up);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(restart_, &QPushButton::clicked, this, &LocalServer::restart);
    connect(stop_, &QPushButton::clicked, this, &LocalServer::stop);
    connect(&server_, &QProcess::readyReadStandardOutput, this, &LocalServer::hear_address);
    connect(&server_, &QProcess::finished, this, &LocalServer::hear_end, Qt::QueuedConnection);
    // Hashing the content would slow a drag.
    edited_.setSingleShot(true);
    edited_.callOnTimeout(this, &LocalServer::refresh);
    connect(&document, &Document::content_changed, this, [this] { edited_.start(300); });
    connect(&document, &Document::opened, this, [this] {
        stop();
        hide();
    });
    refresh();
}

LocalServer::~LocalServer() {
    for (auto* player : findChildren<QProcess*>()) {
        end_process(*player);
    }
    end_process(server_);
}

void LocalServer::bring_up() {
    if (server_.state() == QProcess::NotRunning) {
        restart();
    }
    if (server_.state() != QProcess::NotRunning || !fault_.isEmpty()) {
        show();
        activateWindow();
    }
}

std::optional<Snapshot> LocalServer::content_with(const std::string& pack_hash) const {
    return !pack_hash.empty() && pack_hash == pack_hash_ ? std::optional(served_) : std::nullopt;
}

void LocalServer::restart() {
    finish_typing();
    fault_.clear();
    if (project_ != document_.path() || !folder_) {
        auto made = ScratchFolder::make_in(QDir::tempPath());
        if (!made) {
            fault_ = tr("No temporary folder could be made: %1").arg(translated(made.error().message));
            refresh();
            return;
        }
        folder_ = std::make_unique<ScratchFolder>(std::move(*made));
        project_ = document_.path();
    }
    auto* above = isVisible() ? this : parentWidget();
    const auto content = document_.content();
    Result<Exported> exported;
    run_task(above, tr("Checking and exporting…"),
             [&, pack = in_folder(served_pack), strays = document_.strays()](const Progress& progress) {
                 exported = export_pack(content, pack,
                                        {.strays = strays, .prover = &document_.proofs().prover()}, progress);
             });
    if (!exported) {
        show_failure(above, tr("This content cannot be served."), exported.error());
        return;
    }
    served_ = content.without_drafts();
    pack_hash_ = exported->manifest.hash();
    stop();
    launch();
}

void LocalServer::launch() {
    server_.setStandardErrorFile(in_folder("server.log"));
    fault_ = start_sibling(server_, "creel-server",
                           {in_folder(served_pack), "--listen", "127.0.0.1:" + QString::number(port_), "--db",
                            in_folder("board.sqlite")});
    refresh();
}

void LocalServer::stop() {
    end_process(server_);
    url_.clear();
    fault_.clear();
    refresh();
}

void LocalServer::hear_address() {
    if (server_.canReadLine()) {
        url_ = leaderboard_address(QString::fromUtf8(server_.readLine())).value_or(LeaderboardAddress()).root;
        port_ = url_.port(0);
        refresh();
        uses_->findChild<QPushButton*>()->setFocus();
    }
}

void LocalServer::hear_end() {
    if (server_.state() != QProcess::NotRunning) {
        return;
    }
    // Another program may have taken the old port.
    if (url_.isEmpty() && std::exchange(port_, 0) != 0) {
        launch();
        return;
    }
    url_.clear();
    fault_ = tr("The server ended by itself. %1").arg(last_lines(in_folder("server.log")));
    refresh();
    show();
}

void LocalServer::start_player() {
    // With a save of its own, so that the designer's is left alone, and another window's too.
    QString save;
    for (int number = 1; save.isEmpty() || findChild<QProcess*>(save) != nullptr; ++number) {
        save = QStringLiteral("game-%1.creelsave").arg(number);
    }
    auto* player = new QProcess(this);
    player->setObjectName(save);
    const auto log = in_folder("player.log");
    player->setStandardErrorFile(log);
    connect(player, &QProcess::finished, this, [this, player, log](int status) {
        player->deleteLater();
        if (const auto words = last_lines(log); status != 0 && !words.isEmpty()) {
            fault_ = words;
            refresh();
        }
    });
    fault_ = start_sibling(*player, "creel-player",
                           {in_folder(served_pack), "--server", url_.toString(), "--save", in_folder(save)});
    refresh();
}

QString LocalServer::in_folder(const QString& name) const {
    return QDir(folder_->path()).filePath(name);
}

void LocalServer::refresh() {
    const bool runs = server_.state() != QProcess::NotRunning;
    const bool serves = !url_.isEmpty();
    const bool is_behind = serves && pack_hash(document_.content()) != pack_hash_;
    state_->setText(is_behind ? tr("Serving earlier content")
                    : serves  ? tr("Serving the current content")
                    : runs    ? tr("Starting…")
                              : tr("Stopped"));
    address_->setText(url_.toString(QUrl::StripTrailingSlash | QUrl::RemovePath));
    warning_->setText(
        !fault_.isEmpty() ? fault_
        : is_behind
            ? tr("The content has changed since the server started. Restart to serve it: its leaderboards begin empty, and a player must be started anew.")
        : serves
            ? tr("Only this computer can reach it. It runs on if you close this window, and its runs last until the editor closes.")
            : QString());
    uses_->setEnabled(serves);
    restart_->setText(runs ? tr("&Restart") : tr("Sta&rt"));
    stop_->setEnabled(runs);
    indicator_->setVisible(serves);
    indicator_->setIcon(is_behind ? severity_icon(Severity::warning) : icon("trophy"));
    indicator_->setText(is_behind ? tr("Leaderboard on earlier content")
                                  : tr("Leaderboard on port %1").arg(port_));
}

} // namespace creel
