#pragma once

#include <QString>

namespace creel {

struct Graphics {
    /// Why nothing can be drawn in 3D; empty when it can.
    QString fault;
    /// Whether the processor does the drawing, and so must be spared.
    bool software = false;
};

/// Tries OpenGL before Qt Quick does, since Qt Quick ends the program when it fails.
Graphics probe_graphics();

} // namespace creel
