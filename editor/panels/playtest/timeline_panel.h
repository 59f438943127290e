#pragma once

#include "editor/panels/playtest/timeline.h"

#include <QCoreApplication>
#include <QTimer>
#include <QWidget>

class QCheckBox;
class QLabel;
class QSlider;
class QTreeWidget;

namespace creel {

class Game;
class PreviewPanel;
class StepList;
class Snapshot;
struct CareerInput;

/// The events of the cast on screen, with the controls to go back and forth in it.
class TimelinePanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TimelinePanel)

public:
    TimelinePanel(Game& game, PreviewPanel& preview);

    /// To the stop before this moment, or with 1 the one after it.
    void step(int direction);
    /// As buttons, at the end of its row of controls.
    void offer(const QList<QAction*>& actions);

    /// Shown beside the events, for as long as a bug report's cast is.
    void set_note(const QString& note) { note_ = note; }

    /// Lists a play from a new game beside the events, until it is closed. `content` is what a pack would
    /// hold.
    void show_play(const Snapshot& content, std::vector<CareerInput> inputs, const QString& why);

    /// Where the cast on screen came from. It is said until that cast is left.
    void set_origin(const QString& origin) { origin_ = origin; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* make_controls();
    void play_on();
    void refresh();
    void show_entries(std::vector<TimelineEntry> entries, int position);
    QString remark() const;

    Game& game_;
    PreviewPanel& preview_;
    QLayout* controls_ = nullptr;
    QWidget* transport_;
    QSlider* slider_;
    QCheckBox* as_played_;
    StepList* steps_;
    QTreeWidget* list_;
    QLabel* remark_;
    std::vector<TimelineEntry> entries_;
    QString note_;
    QString origin_;
    QString why_steps_;
    /// Gathers the changes of several frames into one.
    QTimer due_;
};

} // namespace creel
