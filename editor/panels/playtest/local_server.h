#pragma once

#include "content/store/scratch_folder.h"
#include "editor/document/document.h"

#include <QCoreApplication>
#include <QDialog>
#include <QProcess>
#include <QTimer>
#include <QUrl>

class QLabel;
class QMainWindow;
class QPushButton;
class QToolButton;

namespace creel {

/// A `creel-server` on this machine for the editor's content, and the small window that runs it. The server,
/// and the players that were started for it, end with the editor.
class LocalServer : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(LocalServer)

public:
    /// `browse` lists the runs of the server.
    LocalServer(Document& document, QMainWindow& window, const std::function<void()>& browse);
    ~LocalServer() override;
    Q_DISABLE_COPY_MOVE(LocalServer)

    /// Shows the window, and starts the server unless it runs.
    void bring_up();
    /// Empty unless it serves.
    const QUrl& url() const { return url_; }
    /// The content of its pack, if that has this hash.
    std::optional<Snapshot> content_with(const std::string& pack_hash) const;

private:
    void restart();
    void launch();
    void stop();
    void hear_address();
    void hear_end();
    void start_player();
    void refresh();
    QString in_folder(const QString& name) const;

    Document& document_;
    /// The pack, the database and the log. Null before the first start.
    std::unique_ptr<ScratchFolder> folder_;
    QString project_;
    Snapshot served_;
    std::string pack_hash_;
    QProcess server_;
    QUrl url_;
    /// Taken again by a restart, so that a page that is open stays right.
    int port_ = 0;
    QString fault_;
    QTimer edited_;
    QLabel* state_;
    QLineEdit* address_;
    QLabel* warning_;
    QWidget* uses_;
    QPushButton* restart_;
    QPushButton* stop_;
    QToolButton* indicator_;
};

} // namespace creel
