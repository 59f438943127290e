#pragma once

#include "runtime/view/sound/tunes.h"

#include <QObject>

namespace creel {

class Game;

/// Sounds what happens in a game. Without an audio device it is silent.
class Speaker : public QObject {
public:
    /// The game must outlive it.
    explicit Speaker(Game& game);

private:
    void play(std::optional<Cue> cue);

    Game& game_;
};

} // namespace creel
