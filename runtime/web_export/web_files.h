#pragma once

#include <array>

/// The files of a game for the web.
namespace creel::web_files {

inline constexpr auto page = "index.html";
inline constexpr auto script = "creel.js";
inline constexpr auto core = "creel.wasm";
inline constexpr auto pack = "game.creelpack";
inline constexpr auto worker = "worker.js";
inline constexpr auto manifest = "manifest.json";
inline constexpr auto small_icon = "icon-192.png";
inline constexpr auto large_icon = "icon-512.png";
inline constexpr auto licences = "licences.txt";

inline constexpr std::array all{page, script, core, pack, worker, manifest, small_icon, large_icon, licences};

/// Only an editor serves this. Its text changes with each edit.
inline constexpr auto edition = "edition";

} // namespace creel::web_files
