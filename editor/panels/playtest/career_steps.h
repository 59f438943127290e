#pragma once

#include <QCoreApplication>
#include <QListWidget>

namespace creel {

class Game;

/// Every step of the career that the player runs. Picking one goes back, or on, to it.
class CareerSteps : public QListWidget {
    Q_DECLARE_TR_FUNCTIONS(CareerSteps)

public:
    explicit CareerSteps(Game& game);

    /// Follows the game. False if it has no steps to show.
    bool refresh();
    /// Picks the step before the current one, or with 1 the one after it. False if there is none.
    bool step(int direction);

private:
    int current_step() const;

    Game& game_;
    /// A cast refreshes it several times a second, and thousands of steps need not be worded each time.
    bool has_changed_ = true;
};

} // namespace creel
