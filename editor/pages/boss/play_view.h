#pragma once

#include "runtime/analysis/design/difficulty.h"

#include <QCoreApplication>
#include <QWidget>

class QLabel;
class QSlider;

namespace creel {

class MapView;

/// Steps through one play of a boss's fight, with the map as it is at each beat.
class PlayView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(PlayView)

public:
    struct Play {
        /// Without a line, it is all that is said.
        QString title;
        FightSetup fight;
        Line line;
        std::vector<KeyBeat> key_beats;
        /// Cells to mark.
        std::vector<Cell> marked;
    };

    PlayView();

    /// The slider stays where it is while the line is the same.
    void show_play(const Snapshot& content, const RecordPtr& boss, Play play);
    /// The moment just after this many beats.
    void go_to(std::size_t beats);

private:
    void show_beat();
    QString beat_words(std::size_t beat, const FightState& before) const;

    MapView* map_;
    QWidget* controls_;
    QSlider* slider_;
    QLabel* count_;
    QLabel* caption_;
    Snapshot content_;
    RecordPtr owner_;
    Play play_;
};

} // namespace creel
