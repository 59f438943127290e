#pragma once

#include "editor/document/document.h"
#include "editor/panels/browser/game_server.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace creel {

/// Serves the open project to browsers, and says where. It serves on while it is closed, until it is stopped
/// or the project closes.
class BrowserDialog : public QDialog {
    Q_OBJECT

public:
    BrowserDialog(Document& document, QWidget* parent);

    /// Shows itself. If it was not serving, it starts, and opens this machine's browser.
    void play();

private:
    void serve();
    void stop();
    QString url_at(const QHostAddress& host) const;
    void show_phone_address();

    Document& document_;
    std::unique_ptr<GameServer> server_;
    QString served_path_;
    QString secret_;
    QLineEdit* address_;
    QCheckBox* lets_others_in_;
    QLabel* code_;
    QLabel* phone_words_;
};

} // namespace creel
