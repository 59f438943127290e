#pragma once

#include "editor/panels/playtest/timeline.h"

#include <QCoreApplication>
#include <QImage>
#include <QTimer>
#include <QWidget>

class QCheckBox;
class QLabel;
class QSlider;
class QToolButton;
class QTreeWidget;

namespace creel {

class CareerSteps;
class Game;
class PreviewPanel;
class StepList;
class Snapshot;
struct CareerInput;

/// The steps of the career and the events of the cast on screen, with the controls to go back and forth.
class TimelinePanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TimelinePanel)

public:
    TimelinePanel(Game& game, PreviewPanel& preview);

    /// To the stop before this moment, or with 1 the one after it.
    void step(int direction);
    /// As buttons, at the end of its row of controls.
    void offer(const QList<QAction*>& actions);

    /// Lists a play from a new game beside the events, until it is closed. `content` is what a pack would
    /// hold.
    void show_play(const Snapshot& content, std::vector<CareerInput> inputs, const QString& why);

    /// Where the run on screen came from, and how its game looked. They are shown until that run is left.
    void set_origin(const QString& words, const QImage& picture = {});

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* make_controls();
    void play_on();
    void show_picture();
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
    CareerSteps* career_;
    QToolButton* thumbnail_;
    QTreeWidget* list_;
    QLabel* remark_;
    std::vector<TimelineEntry> entries_;
    QImage picture_;
    QString origin_;
    QString why_steps_;
    /// Gathers the changes of several frames into one.
    QTimer due_;
};

} // namespace creel
