#pragma once

#include "content/model/kinds/cues.h"

#include <QTimer>

class QAudioSink;
class QIODevice;

namespace creel {

class Session;

/// Plays a session's cues, music and ambience. Without an audio device it is silent.
class Speaker : public QObject {
public:
    /// The session must outlive it.
    explicit Speaker(Session& session);

private:
    void play(Cue cue);
    void feed_background();

    Session& session_;
    /// The cues that are sounding are its children.
    QObject voices_;
    QTimer feeding_;
    /// Both are null while there is no background.
    QAudioSink* background_ = nullptr;
    QIODevice* stream_ = nullptr;
};

} // namespace creel
