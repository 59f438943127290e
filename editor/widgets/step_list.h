#pragma once

#include "runtime/analysis/career/walkthrough.h"

#include <QTimer>
#include <QWidget>

class QAction;
class QLabel;
class QListWidget;

namespace creel {

class Game;

/// The steps of a play from a new game. The player shows the one that is picked, or plays them in turn.
class StepList : public QWidget {
    Q_OBJECT

public:
    explicit StepList(Game& game);

    /// `content` is what a pack would hold. The inputs need not all be allowed on it.
    void show_play(const QString& title, const Snapshot& content, std::uint32_t seed,
                   std::vector<CareerInput> inputs);
    /// In place of any steps.
    void show_hint(const QString& hint);
    /// Picks the last step, and leaves the player where the play ends.
    void go_to_end();
    void stop();
    void add_close_button();

Q_SIGNALS:
    void player_wanted();
    void closed();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    /// The inputs from `first` to `past`: the same one again and again, or a change of tackle.
    struct Step {
        std::size_t first = 0;
        std::size_t past = 0;
    };

    void list_steps();
    /// The career after so many inputs, or as far as they are allowed.
    const Traveller& after(std::size_t inputs);
    void show_step(int row);
    void play_on();

    Game& game_;
    QLabel* title_;
    QListWidget* list_;
    QAction* play_;
    QTimer pause_;
    Snapshot content_;
    std::uint32_t seed_ = 1;
    std::vector<CareerInput> inputs_;
    std::vector<Step> steps_;
    std::unique_ptr<Traveller> traveller_;
};

} // namespace creel
