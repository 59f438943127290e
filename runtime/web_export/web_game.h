#pragma once

#include "content/model/snapshot.h"
#include "content/pack/zip_archive.h"
#include "runtime/web_export/web_runtime.h"

// Puts the web player and a game together. `pack` is the bytes of the content's pack.

namespace creel {

/// What every worker has near its start.
inline constexpr auto web_player_mark = "Creel web player";

/// All of `web_files`. The worker holds the SHA-256 of each of the others.
Entries web_site(const WebRuntime& runtime, const Snapshot& content, std::string pack);

/// One page that holds it all.
std::string web_page(const WebRuntime& runtime, const Snapshot& content, const std::string& pack);

/// The page, the script and the core, for an editor that serves the pack and its edition beside them.
Entries live_site(const WebRuntime& runtime);

} // namespace creel
