#pragma once

#include "content/art/sound_reader.h"
#include "content/model/asset.h"

#include <vector>

namespace creel {

/// Of all that a session sounds.
inline constexpr int sample_rate = 44'100;

/// Plays a studio's sound round and round, at the session's rate.
class SoundLoop {
public:
    /// One that cannot be read is silent.
    explicit SoundLoop(AssetPtr asset);

    SoundFrame next();

private:
    SoundFrame read_frame();

    AssetPtr asset_;
    std::unique_ptr<SoundReader> reader_;
    std::vector<SoundFrame> decoded_;
    std::size_t taken_ = 0;
    SoundFrame before_;
    SoundFrame after_;
    /// From the one to the other.
    double share_ = 1;
};

} // namespace creel
