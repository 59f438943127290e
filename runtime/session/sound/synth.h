#pragma once

#include "runtime/core/random.h"
#include "runtime/session/sound/sound_loop.h"

#include <complex>

// What generated music and ambience are made of.

namespace creel {

/// Lets through what is below a pitch.
class LowPass {
public:
    float operator()(float sample, float hertz) {
        held_ += (sample - held_) * std::min(1.F, 6.283F * hertz / sample_rate);
        return held_;
    }

private:
    float held_ = 0;
};

/// A note that swells and dies away.
struct Tone {
    float hertz = 440;
    float loudness = 0.1F;
    /// Until it is a third as loud.
    float fade_seconds = 0.5F;
    float swell_seconds = 0.004F;
    /// The octaves that it glides in a second.
    float glide = 0;
    /// From −1 on the left to 1 on the right.
    float side = 0;
    float delay_seconds = 0;
};

/// The tones that are sounding.
class Tones {
public:
    void play(const Tone& tone);
    SoundFrame next();

private:
    struct Voice {
        Tone tone;
        /// It turns by `step` for each frame, which is cheaper than a sine.
        std::complex<float> phase{1, 0};
        std::complex<float> step;
        float swollen = 0;
        int age = 0;
    };

    std::vector<Voice> voices_;
};

/// From −1 to 1.
inline float any_share(Random& random) {
    return static_cast<float>(random.between(-1000, 1000)) / 1000;
}

} // namespace creel
