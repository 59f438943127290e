#include "runtime/player/speaker.h"

#include "runtime/player/listen.h"
#include "runtime/session/session.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QBuffer>
#include <QMediaDevices>

#include <span>
#include <utility>

namespace creel {
namespace {

QAudioFormat format_with(int channels) {
    QAudioFormat format;
    format.setSampleRate(sample_rate);
    format.setChannelCount(channels);
    format.setSampleFormat(QAudioFormat::Int16);
    return format;
}

QByteArray wave_bytes(const std::vector<std::int16_t>& samples) {
    return QByteArrayView(std::as_bytes(std::span(samples))).toByteArray();
}

} // namespace

Speaker::Speaker(Session& session) : session_(session) {
    feeding_.callOnTimeout(this, &Speaker::feed_background);
    listen(session.updated, this, [this] {
        for (const auto cue : session_.take_sounds()) {
            play(cue);
        }
        // Not at once, so that the first frame does not wait for the sound system.
        if (!feeding_.isActive() && session_.has_background()) {
            feeding_.start(std::chrono::milliseconds(500));
        }
    });
}

void Speaker::play(Cue cue) {
    constexpr qsizetype most_voices = 6;
    // A sink falls idle when it has taken the samples, which is before they have been heard.
    constexpr int drain_ms = 1000;
    if (voices_.children().size() >= most_voices || QMediaDevices::audioOutputs().isEmpty()) {
        return;
    }
    const auto format = format_with(1);
    auto* voice = new QAudioSink(format, &voices_);
    auto* samples = new QBuffer(voice);
    samples->setData(wave_bytes(session_.samples_of(cue)));
    samples->open(QIODevice::ReadOnly);
    voice->start(samples);
    const auto length_ms =
        static_cast<int>(format.durationForBytes(static_cast<qint32>(samples->size())) / 1000);
    QTimer::singleShot(length_ms + drain_ms, voice, [voice] {
        voice->stop();
        voice->deleteLater();
    });
}

void Speaker::feed_background() {
    constexpr qint64 ahead_microseconds = 400'000;
    if (!session_.has_background()) {
        feeding_.stop();
        stream_ = nullptr;
        delete std::exchange(background_, nullptr);
        return;
    }
    if (background_ == nullptr && !QMediaDevices::audioOutputs().isEmpty()) {
        background_ = new QAudioSink(format_with(2), this);
        background_->setBufferSize(background_->format().bytesForDuration(ahead_microseconds));
        stream_ = background_->start();
    }
    // Without a device, it only looks now and then whether one has come.
    feeding_.setInterval(std::chrono::milliseconds(stream_ != nullptr ? 60 : 5000));
    if (stream_ != nullptr) {
        std::vector<std::int16_t> samples(2 * static_cast<std::size_t>(background_->bytesFree() / 4));
        session_.mix_background(samples);
        stream_->write(wave_bytes(samples));
    }
}

} // namespace creel
