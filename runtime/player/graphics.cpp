#include "runtime/player/graphics.h"

#include <QGuiApplication>
#include <QOpenGLContext>
#include <QQuickWindow>
#include <QRegularExpression>

namespace creel {

namespace {

/// Debian names it after the module, except for Quick 3D in Debian 12 and Ubuntu 24.04.
QString package_of_module(QString name) {
    if (QT_VERSION < QT_VERSION_CHECK(6, 5, 0)) {
        name.replace("QtQuick3D", "Quick3D");
    }
    return "qml6-module-" + name.toLower().replace('.', '-');
}

} // namespace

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

QString qml_fault(const QList<QQmlError>& errors) {
    const QRegularExpression about_module("module \"(Qt[\\w.]+)\"");
    for (const auto& error : errors) {
        if (const auto named = about_module.match(error.description()); named.hasMatch()) {
            return QCoreApplication::translate(
                       "Graphics",
                       "The QML module %1 is missing, or cannot be loaded. Install the package %2.\n%3")
                .arg(named.captured(1), package_of_module(named.captured(1)), error.description());
        }
    }
    return errors.isEmpty() ? QString() : errors.constLast().toString();
}

} // namespace creel
