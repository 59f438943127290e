#pragma once

#include "runtime/session/sound/soundstage.h"
#include "runtime/session/sound/synth.h"

namespace creel {

/// A setting's wind, water and weather, with its birds, crickets or drips.
class Ambience {
public:
    SoundFrame next(const Soundstage& stage);

private:
    struct Ear {
        LowPass wind;
        LowPass water;
        LowPass rumble;
    };

    float hear(Ear& ear, const Soundstage& stage);
    void call(const Soundstage& stage);

    Random random_{11};
    Tones calls_;
    std::array<Ear, 2> ears_;
    int frames_to_call_ = sample_rate;
    int frames_ = 0;
    /// Both rise and fall slowly, from 0 to 1.
    float gust_ = 0;
    float swell_ = 0;
};

} // namespace creel
