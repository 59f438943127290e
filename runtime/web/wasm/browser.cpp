// What the web player needs beside `creel.h`. JavaScript cannot make a pointer to a function, so the host's
// functions are imports.

#include "content/art/webp.h"
#include "runtime/api/creel_game.h"

#include <algorithm>
#include <array>
#include <cstdlib>

#ifdef __wasi__
#define CREEL_IMPORT(name) [[clang::import_module("host"), clang::import_name(name)]]
#define CREEL_EXPORT(name) [[clang::export_name(name)]]
#else
#define CREEL_IMPORT(name)
#define CREEL_EXPORT(name)
#endif

extern "C" {

CREEL_IMPORT("read") const char* host_read(void* context, const char* key);
CREEL_IMPORT("write") const char* host_write(void* context, const char* key, const char* text);
CREEL_IMPORT("date_words") const char* host_date_words(void* context, const char* moment);
CREEL_IMPORT("language_name") const char* host_language_name(void* context, const char* code);
/// Gives pixels from `allocate`, or null if the bytes are no picture.
CREEL_IMPORT("decode_webp")
std::uint8_t* host_decode_webp(const void* bytes, std::size_t size, std::int32_t* sides);

CREEL_EXPORT("allocate") void* allocate(std::size_t size) {
    return std::malloc(size);
}

CREEL_EXPORT("release") void release(void* block) {
    std::free(block);
}

CREEL_EXPORT("browser_host") const CreelHost* browser_host() {
    static const CreelHost host{nullptr, host_read, host_write, host_date_words, host_language_name};
    return &host;
}

/// A browser decodes pictures only in its own time, so it must hear of them before they are drawn.
CREEL_EXPORT("read_webp_assets") void read_webp_assets(const CreelGame* game) {
    const auto may_hold_webp = [](const auto& file) {
        // The second is how base64 begins a RIFF file.
        return file.second.find("WEBP") != std::string::npos ||
               file.second.find("UklGR") != std::string::npos;
    };
    const auto content = game->hosted.content().value_or(creel::Snapshot());
    for (const auto& [path, asset] : content.assets()) {
        if (std::ranges::any_of(asset->files(), may_hold_webp)) {
            asset->data();
        }
    }
}

} // extern "C"

namespace creel {

std::optional<Image> decode_webp(std::span<const unsigned char> bytes, int /*most_side*/) {
    std::array<std::int32_t, 2> sides{};
    const std::unique_ptr<std::uint8_t, void (*)(void*)> pixels(
        host_decode_webp(bytes.data(), bytes.size(), sides.data()), release);
    if (!pixels) {
        return std::nullopt;
    }
    const auto size = std::ptrdiff_t{4} * sides[0] * sides[1];
    return Image{sides[0], sides[1], {pixels.get(), pixels.get() + size}};
}

} // namespace creel
