#include "runtime/session/sound/sound_loop.h"

#include <cmath>
#include <utility>

namespace creel {

SoundLoop::SoundLoop(AssetPtr asset)
    : asset_(std::move(asset)), reader_(SoundReader::open(asset_->bytes()).value_or(nullptr)),
      after_(read_frame()) {}

SoundFrame SoundLoop::next() {
    while (share_ >= 1) {
        before_ = std::exchange(after_, read_frame());
        share_ -= 1;
    }
    const auto share = static_cast<float>(share_);
    share_ += reader_ ? static_cast<double>(reader_->rate()) / sample_rate : 0;
    return {std::lerp(before_.left, after_.left, share), std::lerp(before_.right, after_.right, share)};
}

SoundFrame SoundLoop::read_frame() {
    for (int tries = 0; reader_ && taken_ == decoded_.size() && tries < 2; ++tries) {
        decoded_.resize(2048);
        decoded_.resize(reader_->read(decoded_));
        taken_ = 0;
        if (decoded_.empty()) {
            reader_->rewind();
        }
    }
    return taken_ < decoded_.size() ? decoded_[taken_++] : SoundFrame();
}

} // namespace creel
