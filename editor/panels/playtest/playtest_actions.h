#pragma once

#include "editor/document/document.h"
#include "runtime/replay/bug_report.h"

#include <QCoreApplication>

class QMenu;
class QWidget;

namespace creel {

class Game;
class LocalServer;
class PreviewPanel;
class TimelinePanel;

/// A tester's commands: scenarios, and keeping and opening runs.
class PlaytestActions {
    Q_DECLARE_TR_FUNCTIONS(PlaytestActions)

public:
    /// `reveal` brings a dock into view, by its name.
    PlaytestActions(Document& document, Game& game, PreviewPanel& preview, TimelinePanel& timeline,
                    std::function<void(const QString&)> reveal);
    ~PlaytestActions();
    Q_DISABLE_COPY_MOVE(PlaytestActions)

    void add_commands(QMenu& menu);
    /// Shows where it first differs, or else its end.
    void open_playtest(const RecordPtr& playtest, const std::optional<Snapshot>& as_played = std::nullopt,
                       const ReportOrigin& origin = {});

    /// Lists the inputs that lead to a finding in the timeline, and leaves the player where they end.
    void open_play(const Finding& finding);

    /// Without a path, it asks for one.
    void open_bug_report(QString path = {});

private:
    QWidget* window() const;
    void set_scenario();
    void save_playtest();
    void save_bug_report();
    void add_leaderboard_commands(QMenu& menu);
    void open_leaderboard_run();

    Document& document_;
    Game& game_;
    PreviewPanel& preview_;
    TimelinePanel& timeline_;
    std::function<void(const QString&)> reveal_;
    /// Null until it is first wanted.
    std::unique_ptr<LocalServer> local_server_;
};

} // namespace creel
