#pragma once

#include "content/model/snapshot.h"

namespace creel {

/// The project in this folder, as built into the programs.
Snapshot starter_project();

} // namespace creel
