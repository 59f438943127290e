#include "runtime/view/sound/speaker.h"

#include "runtime/view/game.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QBuffer>
#include <QMediaDevices>
#include <QTimer>

namespace creel {

Speaker::Speaker(Game& game) : game_(game) {
    connect(&game, &Game::happened, this, [this](const Event& event) { play(cue_for(event)); });
    connect(&game.journey(), &Journey::happened, this, [this] {
        const auto& journey = game_.journey();
        play(journey.trouble().isEmpty() ? cue_for(journey.news()) : Cue::refusal);
    });
}

void Speaker::play(std::optional<Cue> cue) {
    constexpr qsizetype most_voices = 6;
    // A sink falls idle when it has taken the samples, which is before they have been heard.
    constexpr int drain_ms = 1000;
    if (!cue || children().size() >= most_voices || !game_.preferences().is_on(Preferences::Switch::sound) ||
        QMediaDevices::audioOutputs().isEmpty()) {
        return;
    }
    QAudioFormat format;
    format.setSampleRate(sample_rate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    auto* voice = new QAudioSink(format, this);
    auto* samples = new QBuffer(voice);
    samples->setData(samples_of(*cue));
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
