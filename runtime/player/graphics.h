#pragma once

#include <QQmlError>
#include <QString>

namespace creel {

/// Why nothing can be drawn in 3D here; empty when it can. Ask before making a PlayerWindow:
/// Qt Quick ends the program when OpenGL fails.
QString graphics_fault();

/// Why QML did not load; empty without errors. For a module that is missing, it names the package.
QString qml_fault(const QList<QQmlError>& errors);

} // namespace creel
