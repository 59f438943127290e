#pragma once

#include "runtime/session/sound/soundstage.h"
#include "runtime/session/sound/synth.h"

namespace creel {

/// An endless, quiet tune in a key of the setting's own. It sinks with the hook, and quickens in a fight.
class Music {
public:
    SoundFrame next(const Soundstage& stage);

private:
    void play_step(const Soundstage& stage);

    Random random_{7};
    Tones tones_;
    std::vector<SoundFrame> echo_;
    std::size_t echo_position_ = 0;
    int frames_to_step_ = 0;
    int step_ = 0;
    /// A phrase of two bars, as places on the scale. It comes twice before the next is made up.
    std::array<std::optional<int>, 16> phrase_;
};

} // namespace creel
