#include "runtime/session/sound/music.h"

#include <algorithm>

namespace creel {
namespace {

struct Key {
    /// In semitones from A at 220 Hz.
    int root = 0;
    bool is_minor = false;
    float steps_a_second = 2.4F;
};

Key key_of(const Soundstage& stage) {
    // By setting, from the river on.
    constexpr std::array<Key, 9> keys{{{3, false, 2.6F},
                                       {0, true, 2.1F},
                                       {5, false, 2.4F},
                                       {-2, false, 1.9F},
                                       {-1, true, 1.8F},
                                       {7, true, 1.7F},
                                       {-4, true, 1.5F},
                                       {-2, false, 3.1F},
                                       {1, false, 2.9F}}};
    auto key = keys.at(static_cast<std::size_t>(stage.setting) - 1);
    key.is_minor = key.is_minor || stage.is_night || stage.urgency > 0.7F || stage.depth > 0.6F;
    key.steps_a_second *= (1 + (0.8F * stage.urgency)) * (1 - (0.25F * stage.depth));
    return key;
}

/// The scale has five notes, so that any two go together.
float pitch_of(const Key& key, int place) {
    constexpr std::array major{0, 2, 4, 7, 9};
    constexpr std::array minor{0, 3, 5, 7, 10};
    const auto from_low = static_cast<unsigned>(place + 15);
    const auto semitones = key.root + (key.is_minor ? minor : major).at(from_low % 5) +
                           (12 * (static_cast<int>(from_low / 5) - 3));
    return 220 * std::exp2(static_cast<float>(semitones) / 12);
}

} // namespace

SoundFrame Music::next(const Soundstage& stage) {
    if (--frames_to_step_ <= 0) {
        play_step(stage);
    }
    echo_.resize(sample_rate * 2 / 7);
    auto& earlier = echo_[echo_position_];
    echo_position_ = (echo_position_ + 1) % echo_.size();
    const auto dry = tones_.next();
    const auto share = stage.setting == Setting::cave ? 0.5F : 0.28F + (0.2F * stage.depth);
    earlier = {dry.left + (share * earlier.right), dry.right + (share * earlier.left)};
    return earlier;
}

void Music::play_step(const Soundstage& stage) {
    constexpr std::array bass_line{0, 4, 1, 3};
    const auto key = key_of(stage);
    frames_to_step_ = static_cast<int>(sample_rate / key.steps_a_second);
    if (step_ % 32 == 0) {
        for (int place = 5, beat = 0; auto& note : phrase_) {
            place = std::clamp(place + static_cast<int>(random_.between(-2, 2)), 2, 9);
            const bool sounds = beat < 13 && random_.between(0, 9) < (beat % 2 == 0 ? 8 : 3);
            note = sounds ? std::optional(place) : std::nullopt;
            ++beat;
        }
    }
    const auto bass = bass_line.at(static_cast<std::size_t>(step_ / 8 % 4)) - 5;
    if (step_ % 8 == 0) {
        tones_.play({pitch_of(key, bass), 0.13F, 1.5F, 0.03F});
        tones_.play({.hertz = pitch_of(key, bass + 5),
                     .loudness = 0.045F,
                     .fade_seconds = 1.7F,
                     .swell_seconds = 0.8F,
                     .side = -1});
        tones_.play({.hertz = pitch_of(key, bass + 8),
                     .loudness = 0.035F,
                     .fade_seconds = 1.7F,
                     .swell_seconds = 1,
                     .side = 1});
    } else if (stage.urgency > 0 && step_ % (stage.urgency > 0.7F ? 1 : 2) == 0) {
        tones_.play({pitch_of(key, bass), 0.11F * stage.urgency, 0.12F});
    }
    if (const auto note = phrase_.at(static_cast<std::size_t>(step_ % 16))) {
        const auto sunk = stage.depth > 0.3F ? 5 : 0;
        tones_.play({.hertz = pitch_of(key, *note - sunk),
                     .loudness = 0.085F,
                     .fade_seconds = 0.45F,
                     .side = 0.6F * any_share(random_)});
    }
    step_ = (step_ + 1) % 32;
}

} // namespace creel
