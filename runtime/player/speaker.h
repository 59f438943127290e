#pragma once

#include "runtime/session/sound/tunes.h"

#include <QObject>

namespace creel {

class Session;

/// Plays a session's cues. Without an audio device it is silent.
class Speaker : public QObject {
public:
    /// The session must outlive it.
    explicit Speaker(Session& session);

private:
    void play(Cue cue);
};

} // namespace creel
