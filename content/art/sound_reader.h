#pragma once

#include "content/model/findings/message.h"

#include <tl/expected.hpp>

#include <memory>
#include <span>

namespace creel {

/// One moment of sound, from −1 to 1.
struct SoundFrame {
    float left = 0;
    float right = 0;
};

/// Decodes a WAV or an Ogg Vorbis file bit by bit, so that music never lies in memory whole.
class SoundReader {
public:
    /// The bytes must outlive it.
    static tl::expected<std::unique_ptr<SoundReader>, Message> open(std::string_view bytes);

    SoundReader(const SoundReader&) = delete;
    SoundReader& operator=(const SoundReader&) = delete;
    SoundReader(SoundReader&&) = delete;
    SoundReader& operator=(SoundReader&&) = delete;
    virtual ~SoundReader() = default;

    /// Frames a second.
    int rate() const { return rate_; }
    double seconds() const { return static_cast<double>(frames_) / rate_; }
    /// Gives how many frames it has filled, which is fewer than asked for only at the end.
    virtual std::size_t read(std::span<SoundFrame> frames) = 0;
    virtual void rewind() = 0;

protected:
    SoundReader(int rate, int channels, std::size_t frames)
        : rate_(rate), channels_(channels), frames_(frames) {}

    int channels() const { return channels_; }

private:
    int rate_;
    int channels_;
    std::size_t frames_;
};

} // namespace creel
