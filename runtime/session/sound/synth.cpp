#include "runtime/session/sound/synth.h"

#include <algorithm>
#include <numbers>

namespace creel {

void Tones::play(const Tone& tone) {
    constexpr std::size_t most_voices = 24;
    std::erase_if(voices_, [](const Voice& voice) { return voice.tone.loudness < 4e-4F; });
    if (voices_.size() < most_voices) {
        voices_.push_back({.tone = tone, .age = -static_cast<int>(tone.delay_seconds * sample_rate)});
    }
}

SoundFrame Tones::next() {
    constexpr int frames_a_pitch = 64;
    SoundFrame sum;
    for (auto& [tone, phase, step, swollen, age] : voices_) {
        if (++age <= 0 || tone.loudness < 1e-4F) {
            continue;
        }
        if (age % frames_a_pitch == 1) {
            tone.hertz *= std::exp2(tone.glide * frames_a_pitch / sample_rate);
            step =
                std::polar(1.F, 2 * std::numbers::pi_v<float> * std::min(tone.hertz, 12'000.F) / sample_rate);
            phase /= std::abs(phase);
        }
        phase = {(phase.real() * step.real()) - (phase.imag() * step.imag()),
                 (phase.real() * step.imag()) + (phase.imag() * step.real())};
        swollen = std::min(1.F, swollen + (1 / (tone.swell_seconds * sample_rate)));
        tone.loudness *= 1 - (swollen / (tone.fade_seconds * sample_rate));
        // With a little of the octave above.
        const auto sample = phase.imag() * (1 + (0.4F * phase.real())) * tone.loudness * swollen;
        sum.left += sample * (1 - (0.5F * tone.side));
        sum.right += sample * (1 + (0.5F * tone.side));
    }
    return sum;
}

} // namespace creel
