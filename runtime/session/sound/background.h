#pragma once

#include "runtime/session/sound/ambience.h"
#include "runtime/session/sound/music.h"

namespace creel {

/// Mixes music and ambience, each generated or a studio's own. It fades from one piece to the next.
class Background {
public:
    /// `samples` takes the left and the right in turn. `loudness` is from 0 to 1.
    void mix(const Soundstage& stage, float loudness, std::span<std::int16_t> samples);

private:
    struct Track {
        /// Null, and without a loop, while it plays what is generated.
        AssetPtr asset;
        std::optional<SoundLoop> loop;
        float fade = 0;

        /// Moves on by one frame.
        void follow(const AssetPtr& wanted);
    };

    Music music_;
    Ambience ambience_;
    Track music_track_;
    Track ambience_track_;
    std::array<LowPass, 2> muffles_;
    /// It follows the stage's, so that nothing clicks.
    float depth_ = 0;
};

} // namespace creel
