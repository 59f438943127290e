#pragma once

#include "runtime/pipeline/export.h"

namespace creel {

/// What the player opens when it is given no pack.
inline constexpr auto game_pack_name = "game.creelpack";

/// Makes `folder` a game: a copy of the `player` program, the pack, and a README.txt that says what they
/// need. It writes all three or none, and leaves the folder's other files alone.
Result<Exported> export_game(const Snapshot& content, const QString& folder, const QString& player,
                             const ExportOptions& options = {}, const Progress& progress = {});

} // namespace creel
