#include "runtime/session/sound/background.h"

#include <algorithm>

namespace creel {

void Background::Track::follow(const AssetPtr& wanted) {
    constexpr float fade_seconds = 0.7F;
    // A pack that is loaded again has new assets with the same bytes.
    if (asset && wanted && asset != wanted && asset->fingerprint() == wanted->fingerprint()) {
        asset = wanted;
    }
    fade = std::clamp(fade + ((asset == wanted ? 1.F : -1.F) / (fade_seconds * sample_rate)), 0.F, 1.F);
    if (fade == 0) {
        asset = wanted;
        loop = wanted ? std::optional(SoundLoop(wanted)) : std::nullopt;
    }
}

void Background::mix(const Soundstage& stage, float loudness, std::span<std::int16_t> samples) {
    for (; samples.size() >= 2; samples = samples.subspan(2)) {
        music_track_.follow(stage.music);
        ambience_track_.follow(stage.ambience);
        depth_ += (stage.depth - depth_) * (6.F / sample_rate);
        const auto tune = music_track_.loop ? music_track_.loop->next() : music_.next(stage);
        const auto air = !stage.has_ambience    ? SoundFrame()
                         : ambience_track_.loop ? ambience_track_.loop->next()
                                                : ambience_.next(stage);
        const auto heard = [&](LowPass& muffle, float of_music, float of_ambience) {
            const auto sum = (of_music * music_track_.fade) + (of_ambience * ambience_track_.fade);
            // Water takes away the high notes.
            const auto muffled = muffle(sum, 500 + (7000 / (1 + (30 * depth_))));
            return static_cast<std::int16_t>(32'767 * std::clamp(loudness * muffled, -1.F, 1.F));
        };
        samples[0] = heard(muffles_[0], tune.left, air.left);
        samples[1] = heard(muffles_[1], tune.right, air.right);
    }
}

} // namespace creel
