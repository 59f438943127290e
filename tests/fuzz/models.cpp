#include "tests/support/models.h"

#include "content/art/gather.h"
#include "content/art/model_data.h"
#include "tests/fuzz/readers.h"

#include <cmath>

namespace creel::fuzz {
namespace {

Seeds model_seeds() {
    return {test::plank_glb(), test::waving_plank(), test::plank_files().at("assets/plank.gltf"),
            test::plank_files().at("assets/skin.png"),
            test::plank_with({"nodes"}, R"([{"children": [1], "rotation": [0, 1, 0, 0], "scale": [1, 2, 3]},
                                            {"mesh": 0, "matrix": [1,0,0,0, 0,1,0,0, 0,0,1,0, 1,2,3,1]}])")};
}

/// An input is a model, or else the texture of one.
void run_model(std::string_view input) {
    auto files = test::plank_files();
    files[input.starts_with("\x89P") ? "assets/skin.png" : "assets/plank.gltf"] = input;
    const auto asset = assets_among(files).at("assets/plank.gltf");
    const auto& data = asset->data();
    if (!data) {
        require(!data.error().text().empty(), "a refused model has a reason");
        return;
    }
    const auto& figure = data->model;
    for (std::size_t clip = 0; clip < figure->clips.size(); ++clip) {
        const auto points = figure->pose(clip, figure->clips[clip].seconds / 3);
        for (const auto& triangle : figure->triangles) {
            require(std::ranges::max(triangle.points) < points.size(), "a pose has every point");
        }
    }
    for (const auto& triangle : figure->triangles) {
        require(triangle.texture < figure->textures.size(), "a triangle's texture exists");
        for (const auto& corner : triangle.corners) {
            require(std::isfinite(corner.position[0] + corner.position[1] + corner.position[2]),
                    "a corner has a place");
        }
    }
    for (const auto& texture : figure->textures) {
        require(std::ssize(texture.rgba) == 4L * texture.width * texture.height, "a texture is whole");
    }
}

} // namespace

Reader models_reader() {
    return {"models", model_seeds, run_model};
}

} // namespace creel::fuzz
