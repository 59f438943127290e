#include "runtime/view/graphics.h"

#include <QGuiApplication>
#include <QOpenGLContext>
#include <QQuickWindow>

namespace creel {

QString graphics_fault() {
    if (QQuickWindow::graphicsApi() == QSGRendererInterface::Software ||
        QQuickWindow::sceneGraphBackend() == "software") {
        return QCoreApplication::translate(
            "Graphics",
            "Qt Quick is set to its software backend, which draws no 3D. Unset QT_QUICK_BACKEND.");
    }
    if (QGuiApplication::platformName() == "offscreen" || !QOpenGLContext().create()) {
        return QCoreApplication::translate(
            "Graphics",
            "OpenGL is not available on this display. Install a graphics driver, or Mesa (libgl1-mesa-dri).");
    }
    return {};
}

} // namespace creel
