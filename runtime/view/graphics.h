#pragma once

#include <QString>

namespace creel {

/// Why nothing can be drawn in 3D here; empty when it can. Ask before making a PlayerWindow:
/// Qt Quick ends the program when OpenGL fails.
QString graphics_fault();

} // namespace creel
