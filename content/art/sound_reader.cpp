#include "content/art/sound_reader.h"

#include "content/art/bytes.h"

#define STB_VORBIS_HEADER_ONLY
#define STB_VORBIS_NO_STDIO
#include <stb/stb_vorbis.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <vector>

namespace creel {
namespace {

using Opened = tl::expected<std::unique_ptr<SoundReader>, Message>;

tl::unexpected<Message> damaged_sound() {
    return tl::unexpected(Message(phrase("The file is cut short or damaged. Export it again.")));
}

class WavReader : public SoundReader {
public:
    struct Format {
        bool is_float = false;
        int channels = 0;
        int rate = 0;
        std::size_t sample_size = 0;

        std::size_t frame_size() const { return sample_size * static_cast<std::size_t>(channels); }
    };

    WavReader(const Format& format, std::string_view samples)
        : SoundReader(format.rate, format.channels, samples.size() / format.frame_size()), format_(format),
          samples_(samples), rest_(samples) {}

    std::size_t read(std::span<SoundFrame> frames) override {
        const auto count = std::min(frames.size(), rest_.size() / format_.frame_size());
        for (auto& frame : frames.first(count)) {
            frame = {sample_at(0), sample_at(channels() > 1 ? format_.sample_size : 0)};
            rest_.remove_prefix(format_.frame_size());
        }
        return count;
    }

    void rewind() override { rest_ = samples_; }

private:
    float sample_at(std::size_t offset) const {
        const auto bits = little_endian(rest_.substr(offset, format_.sample_size));
        if (format_.is_float) {
            const auto sample = format_.sample_size == 4
                                    ? std::bit_cast<float>(static_cast<std::uint32_t>(bits))
                                    : std::bit_cast<double>(bits);
            return std::isfinite(sample) ? static_cast<float>(std::clamp(sample, -1.0, 1.0)) : 0;
        }
        // Only samples of one byte have no sign.
        return format_.sample_size == 1 ? (static_cast<float>(bits) / 128) - 1
                                        : std::ldexp(static_cast<float>(static_cast<std::int64_t>(
                                                         bits << (64 - (8 * format_.sample_size)))),
                                                     -63);
    }

    Format format_;
    std::string_view samples_;
    std::string_view rest_;
};

Opened open_wav(std::string_view bytes) {
    constexpr std::uint64_t unknown_size = 0xffffffff;
    std::string_view format;
    bytes.remove_prefix(12);
    for (; bytes.size() >= 8 && !bytes.starts_with("data");) {
        const auto size = little_endian(bytes.substr(4, 4));
        if (size + (size % 2) > bytes.size() - 8) {
            return damaged_sound();
        }
        format = bytes.starts_with("fmt ") ? bytes.substr(8, static_cast<std::size_t>(size)) : format;
        bytes.remove_prefix(static_cast<std::size_t>(8 + size + (size % 2)));
    }
    const auto size = bytes.size() >= 8 ? little_endian(bytes.substr(4, 4)) : 0;
    // A program that writes to a pipe cannot know the size.
    if (format.size() < 16 || bytes.size() < 8 || (size != unknown_size && size > bytes.size() - 8)) {
        return damaged_sound();
    }
    const auto number = [format](std::size_t at, std::size_t width) {
        return little_endian(format.substr(at, width));
    };
    const auto coding = number(0, 2) == 0xfffe && format.size() >= 26 ? number(24, 2) : number(0, 2);
    const auto bits = number(14, 2);
    const bool is_whole = coding == 1 && (bits == 8 || bits == 16 || bits == 24 || bits == 32);
    if (!is_whole && (coding != 3 || (bits != 32 && bits != 64))) {
        return tl::unexpected(Message(phrase("It is a compressed WAV. Export it as PCM, or as Ogg Vorbis.")));
    }
    if (number(2, 2) == 0) {
        return damaged_sound();
    }
    return std::make_unique<WavReader>(WavReader::Format{!is_whole, static_cast<int>(number(2, 2)),
                                                         static_cast<int>(number(4, 4)),
                                                         static_cast<std::size_t>(bits / 8)},
                                       bytes.substr(8, static_cast<std::size_t>(size)));
}

class VorbisReader : public SoundReader {
public:
    VorbisReader(stb_vorbis* stream, const stb_vorbis_info& info)
        : SoundReader(static_cast<int>(info.sample_rate), info.channels,
                      stb_vorbis_stream_length_in_samples(stream)),
          stream_(stream, &stb_vorbis_close) {}

    std::size_t read(std::span<SoundFrame> frames) override {
        const auto width = static_cast<std::size_t>(channels());
        std::vector<float> samples(frames.size() * width);
        const auto count = static_cast<std::size_t>(stb_vorbis_get_samples_float_interleaved(
            stream_.get(), channels(), samples.data(), static_cast<int>(samples.size())));
        for (std::size_t frame = 0; frame < count; ++frame) {
            frames[frame] = {samples[frame * width], samples[(frame * width) + width - 1]};
        }
        return count;
    }

    void rewind() override { stb_vorbis_seek_start(stream_.get()); }

private:
    std::unique_ptr<stb_vorbis, void (*)(stb_vorbis*)> stream_;
};

std::uint32_t ogg_checksum(std::string_view page) {
    static constexpr auto table = [] {
        std::array<std::uint32_t, 256> sums{};
        for (std::uint32_t byte = 0; auto& sum : sums) {
            sum = byte++ << 24U;
            for (int bit = 0; bit < 8; ++bit) {
                sum = (sum << 1U) ^ ((sum >> 31U) * 0x04c11db7U);
            }
        }
        return sums;
    }();
    std::uint32_t sum = 0;
    for (std::size_t at = 0; at < page.size(); ++at) {
        // The sum's own place counts as zeros.
        const auto byte = at >= 22 && at < 26 ? 0U : static_cast<unsigned char>(page[at]);
        sum = (sum << 8U) ^ table.at((sum >> 24U) ^ byte);
    }
    return sum;
}

/// stb_vorbis checks no page, and would play a damaged one as noise.
bool has_whole_pages(std::string_view bytes) {
    constexpr std::size_t header_size = 27;
    constexpr std::uint64_t is_last = 4;
    while (bytes.size() >= header_size && bytes.starts_with("OggS")) {
        const auto segments = static_cast<std::size_t>(little_endian(bytes.substr(26, 1)));
        auto size = header_size + segments;
        for (const auto length : bytes_in(bytes.substr(header_size, segments))) {
            size += length;
        }
        if (size > bytes.size() ||
            ogg_checksum(bytes.substr(0, size)) != little_endian(bytes.substr(22, 4))) {
            return false;
        }
        if ((little_endian(bytes.substr(5, 1)) & is_last) != 0) {
            return true;
        }
        bytes.remove_prefix(size);
    }
    return false;
}

Opened open_ogg(std::string_view bytes) {
    if (!has_whole_pages(bytes)) {
        return damaged_sound();
    }
    int error = 0;
    auto* stream =
        stb_vorbis_open_memory(bytes_in(bytes).data(), static_cast<int>(bytes.size()), &error, nullptr);
    if (stream == nullptr) {
        return tl::unexpected(Message(phrase("It holds Opus or another coding. Export it as Ogg Vorbis.")));
    }
    return std::make_unique<VorbisReader>(stream, stb_vorbis_get_info(stream));
}

} // namespace

Opened SoundReader::open(std::string_view bytes) {
    const bool is_wav = bytes.size() >= 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WAVE";
    if (!is_wav && !bytes.starts_with("OggS")) {
        return tl::unexpected(Message(phrase("It is not a WAV or an Ogg Vorbis file.")));
    }
    auto reader = is_wav ? open_wav(bytes) : open_ogg(bytes);
    if (reader && ((*reader)->channels_ > 2 || (*reader)->rate_ < 4000 || (*reader)->rate_ > 192'000)) {
        return tl::unexpected(Message(phrase("Export it in mono or stereo, at 4,000 to 192,000 Hz.")));
    }
    if (reader && (*reader)->frames_ == 0) {
        return tl::unexpected(Message(phrase("It holds no sound.")));
    }
    return reader;
}

} // namespace creel
