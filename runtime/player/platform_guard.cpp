#include "runtime/player/platform_guard.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <cstdlib>
#include <iostream>

namespace creel {
namespace {

/// A message handler is a bare function, so what it keeps must be static.
struct PlatformLog {
    QtMessageHandler earlier = nullptr;
    QString text;
};

PlatformLog& platform_log() {
    static PlatformLog log;
    return log;
}

QString platform_fault(const QString& log) {
    if (log.contains("could not connect to display") || log.contains("Failed to create wl_display")) {
        return QCoreApplication::translate(
            "Graphics",
            "There is no display to open a window on. Start it from a desktop, or under xvfb-run (package xvfb).");
    }
    // The last that Qt tried: on Wayland it falls back to X11.
    const auto named = QRegularExpression("(?s).*Qt platform plugin \"([^\"]+)\"").match(log);
    const auto plugin = named.hasMatch() ? named.captured(1) : QStringLiteral("xcb");
    return QCoreApplication::translate(
               "Graphics",
               "Qt's platform plugin \"%1\" is missing, or cannot be loaded. Install or reinstall: %2")
        .arg(plugin, plugin.startsWith("wayland") ? "qt6-wayland" : "qt6-qpa-plugins libqt6gui6");
}

void hear_platform(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    auto& log = platform_log();
    if (type == QtFatalMsg && message.contains("platform plugin")) {
        std::cerr << (QCoreApplication::applicationName() + ": " + platform_fault(log.text)).toStdString()
                  << '\n';
        std::_Exit(2);
    }
    log.text += message + '\n';
    log.earlier(type, context, message);
}

} // namespace

PlatformGuard::PlatformGuard() {
    platform_log().earlier = qInstallMessageHandler(hear_platform);
}

PlatformGuard::~PlatformGuard() {
    qInstallMessageHandler(platform_log().earlier);
}

} // namespace creel
