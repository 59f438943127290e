#pragma once

#include "editor/panels/live/live_link.h"

#include <QDeadlineTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace creel {

/// The dock of the live link: how to pair a player, who is linked, and the runs that came back.
class LivePanel : public QWidget {
    Q_OBJECT

public:
    LivePanel(Document& document, std::function<void(const LiveRun&)> open_run);

    /// Starts the link, unless it runs already.
    void start();

Q_SIGNALS:
    void title_changed(const QString& title);
    /// One that the designer would like to see at once.
    void run_arrived(const creel::LiveRun& run);

private:
    QLayout* make_controls();
    void ask_for_settings();
    void start_player();
    void take(const Result<>& outcome);
    void refresh();
    void add_run(const LiveRun& run);

    Document& document_;
    LiveLink link_;
    /// The latest first, as they are listed.
    std::deque<LiveRun> arrivals_;
    QPushButton* switch_;
    QPushButton* player_;
    QLineEdit* command_;
    QLabel* status_;
    QTreeWidget* runs_;
    /// Until then the designer counts as editing.
    QDeadlineTimer editing_;
};

} // namespace creel
