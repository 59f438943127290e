#pragma once

#include "content/pack/pack.h"
#include "runtime/leaderboard/http/static_files.h"

namespace creel::leaderboard {

/// The files that `creel export-web` wrote into the folder, and no others. Its page is told of the
/// leaderboard. It is refused if it holds another pack than the one that is ranked.
Result<StaticFiles> read_web_folder(const QString& folder, const Pack& ranked);

} // namespace creel::leaderboard
