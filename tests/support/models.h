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

/// That plank in one .gltf, with a joint at its middle that its right end follows. Each clip takes 2 seconds.
/// "Turn" turns the joint by a quarter about z, "Hop" lifts it by 5 in one step at 1 second, and "Swell"
/// brings in a morph target that moves the first vertex by 8 along z.
std::string waving_plank();

/// A WAV file of a 440 Hz tone at half of full scale, in 16 bits.
std::string tone_wav(double seconds, int rate = 8000, int channels = 1);

/// `pond()`, whose bass has that .gltf as its model.
Files pond_with_plank();

} // namespace creel::test
