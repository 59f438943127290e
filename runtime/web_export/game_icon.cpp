#include "runtime/web_export/game_icon.h"

#include "runtime/scene/pictures/pictures.h"

#include <stb/stb_image_write.h>

#include <algorithm>

namespace creel {

std::string game_icon(const Snapshot& content, int side) {
    const auto all = content.records(Fish::kind());
    const auto best =
        std::ranges::max_element(all, {}, [](const RecordPtr& fish) { return fish->as<Fish>().points; });
    const auto fish =
        fish_picture(best != all.end() ? (*best)->as<Fish>().look : FishLook(), side * 3 / 4, side / 2);
    auto icon = Image::clear(side, side);
    for (int y = 0; y < side; ++y) {
        const auto water =
            mix(paint({0x8fdcf0}), paint({0x1f6f9c}), static_cast<float>(y) / static_cast<float>(side));
        for (int x = 0; x < side; ++x) {
            const auto across = x - ((side - fish.width) / 2);
            const auto down = y - ((side - fish.height) / 2);
            auto colour = water * 255.F;
            if (across >= 0 && across < fish.width && down >= 0 && down < fish.height) {
                const auto own = fish.pixel(across, down);
                colour = mix(colour, Paint(own[0], own[1], own[2], 255), static_cast<float>(own[3]) / 255);
            }
            for (int channel = 0; auto& byte : icon.pixel(x, y)) {
                byte = static_cast<std::uint8_t>(std::lround(colour[channel++]));
            }
        }
    }
    std::string png;
    const auto append = [](void* whole, void* bytes, int count) {
        static_cast<std::string*>(whole)->append(static_cast<const char*>(bytes),
                                                 static_cast<std::size_t>(count));
    };
    stbi_write_png_to_func(append, &png, side, side, 4, icon.rgba.data(), 0);
    return png;
}

} // namespace creel
