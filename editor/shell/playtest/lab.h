#pragma once

#include "editor/document/document.h"

#include <QCoreApplication>

class QMenu;
class QWidget;

namespace creel {

class Game;
class PreviewPanel;
class TimelinePanel;

/// A tester's commands: scenarios, and keeping and opening runs.
class Lab {
    Q_DECLARE_TR_FUNCTIONS(Lab)

public:
    /// `reveal` brings a dock into view, by its name.
    Lab(Document& document, Game& game, PreviewPanel& preview, TimelinePanel& timeline,
        std::function<void(const QString&)> reveal)
        : document_(document), game_(game), preview_(preview), timeline_(timeline),
          reveal_(std::move(reveal)) {}

    void add_commands(QMenu& menu);
    /// Shows where it first differs, or else its end.
    void open_playtest(const RecordPtr& playtest, const std::optional<Snapshot>& as_played = std::nullopt);

    /// Without a path, it asks for one.
    void open_bug_report(QString path = {});

private:
    QWidget* window() const;
    void set_scenario();
    void save_playtest();
    void save_bug_report();

    Document& document_;
    Game& game_;
    PreviewPanel& preview_;
    TimelinePanel& timeline_;
    std::function<void(const QString&)> reveal_;
};

} // namespace creel
