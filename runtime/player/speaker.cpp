#include "runtime/player/speaker.h"

#include "runtime/player/listen.h"
#include "runtime/session/session.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QBuffer>
#include <QMediaDevices>
#include <QTimer>

#include <span>

namespace creel {

Speaker::Speaker(Session& session) {
    listen(session.updated, this, [this, &session] {
        for (const auto cue : session.take_sounds()) {
            play(cue);
        }
    });
}

void Speaker::play(Cue cue) {
    constexpr qsizetype most_voices = 6;
    // A sink falls idle when it has taken the samples, which is before they have been heard.
    constexpr int drain_ms = 1000;
    if (children().size() >= most_voices || QMediaDevices::audioOutputs().isEmpty()) {
        return;
    }
    QAudioFormat format;
    format.setSampleRate(sample_rate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    auto* voice = new QAudioSink(format, this);
    auto* samples = new QBuffer(voice);
    const auto wave = samples_of(cue);
    samples->setData(QByteArrayView(std::as_bytes(std::span(wave))).toByteArray());
    samples->open(QIODevice::ReadOnly);
    voice->start(samples);
    const auto length_ms =
        static_cast<int>(format.durationForBytes(static_cast<qint32>(samples->size())) / 1000);
    QTimer::singleShot(length_ms + drain_ms, voice, [voice] {
        voice->stop();
        voice->deleteLater();
    });
}

} // namespace creel
