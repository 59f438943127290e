#pragma once

#include "content/model/findings/failure.h"

namespace creel {

/// The web player, as it was built. It is the same for every game.
struct WebRuntime {
    /// With `{{name}}` where a game's own parts go.
    std::string page;
    std::string script;
    std::string worker;
    std::string core;
    std::string licences;
};

/// The one that was built or installed with this program.
Result<WebRuntime> read_web_runtime();

} // namespace creel
