#pragma once

#include "tests/support/fixtures.h"

namespace creel::test {

/// `assets/plank.gltf`, and the `plank.bin` and `skin.png` beside it: two triangles, 4 long on x and 2 high,
/// magenta above and green below.
Files plank_files();

/// The JSON of that model, with one part set to other JSON.
std::string plank_with(const Path& part, std::string_view value);

/// The same shape in one file, without a texture. `colour` is its base colour, as JSON.
std::string plank_glb(std::string_view colour = "[1, 0, 1, 1]");

/// `pond()`, whose bass has that .gltf as its model.
Files pond_with_plank();

} // namespace creel::test
