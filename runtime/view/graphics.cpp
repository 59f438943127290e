#include "runtime/view/graphics.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQuickWindow>

namespace creel {

Graphics probe_graphics() {
    if (QQuickWindow::graphicsApi() == QSGRendererInterface::Software ||
        QQuickWindow::sceneGraphBackend() == "software") {
        return {QCoreApplication::translate(
            "Graphics",
            "Qt Quick is set to its software backend, which draws no 3D. Unset QT_QUICK_BACKEND.")};
    }
    QOpenGLContext context;
    QOffscreenSurface surface;
    surface.create();
    if (QGuiApplication::platformName() == "offscreen" || !context.create() ||
        !context.makeCurrent(&surface)) {
        return {QCoreApplication::translate(
            "Graphics",
            "OpenGL is not available on this display. Install a graphics driver, or Mesa (libgl1-mesa-dri).")};
    }
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): OpenGL's strings are unsigned.
    const QByteArray renderer(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
    return {.software = renderer.contains("llvmpipe") || renderer.contains("softpipe")};
}

} // namespace creel
