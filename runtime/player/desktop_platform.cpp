#include "runtime/player/desktop_platform.h"

#include "content/store/output.h"
#include "runtime/language/language.h"
#include "runtime/language/text.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QGuiApplication>
#include <QLocale>
#include <QQuickWindow>
#include <QRandomGenerator>
#include <QSettings>
#include <QStandardPaths>

namespace creel {

std::uint32_t random_seed() {
    return QRandomGenerator::global()->bounded(seed_count);
}

std::int64_t DesktopPlatform::now_ms() const {
    return QDateTime::currentMSecsSinceEpoch();
}

std::string DesktopPlatform::date_words(const std::string& moment) const {
    const auto local = QDateTime::fromString(to_qt(moment), Qt::ISODateWithMs).toLocalTime();
    return QLocale()
        .toString(local, QCoreApplication::translate("DesktopPlatform", "d MMM, HH:mm"))
        .toStdString();
}

std::string DesktopPlatform::description() const {
    return QStringLiteral("%1, %2, %3, Qt %4, %5")
        .arg(QCoreApplication::applicationName(), QSysInfo::prettyProductName(),
             QSysInfo::currentCpuArchitecture(), qVersion(), QGuiApplication::platformName())
        .toStdString();
}

std::string DesktopPlatform::screenshot() const {
    constexpr int longest_side = 1280;
    QBuffer file;
    for (auto* window : QGuiApplication::allWindows()) {
        if (auto* game = qobject_cast<QQuickWindow*>(window);
            game != nullptr && game->isExposed() && file.size() == 0) {
            const auto picture = game->grabWindow();
            picture
                .scaled(picture.size().boundedTo({longest_side, longest_side}), Qt::KeepAspectRatio,
                        Qt::SmoothTransformation)
                .save(&file, "PNG");
        }
    }
    return file.data().toStdString();
}

Settings DesktopPlatform::settings() const {
    Settings kept;
    const QSettings file;
    visit_settings(kept, [&file]<class Held>(const char* key, Held& member) {
        if constexpr (const auto stored = file.value(QStringLiteral("player/") + key);
                      std::is_same_v<Held, std::string>) {
            member = stored.toString().toStdString();
        } else if (stored.isValid()) {
            member = stored.template value<Held>();
        }
    });
    return kept;
}

void DesktopPlatform::keep_settings(const Settings& settings) {
    QSettings file;
    auto kept = settings;
    visit_settings(kept, [&file]<class Held>(const char* key, const Held& member) {
        if constexpr (const auto name = QStringLiteral("player/") + key; std::is_same_v<Held, std::string>) {
            file.setValue(name, to_qt(member));
        } else {
            file.setValue(name, member);
        }
    });
}

const Translation& DesktopPlatform::translation() const {
    return creel::translation();
}

std::vector<Language> DesktopPlatform::languages() const {
    return interface_languages();
}

std::string DesktopPlatform::language_name(const std::string& code) const {
    return QLocale(to_qt(code)).nativeLanguageName().toStdString();
}

void DesktopPlatform::choose_language(const std::string& code) {
    save_language(to_qt(code));
    speak(to_qt(code));
}

Result<std::string> DesktopPlatform::give_file(const std::string& stem, const std::string& suffix,
                                               const std::string& bytes) {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    const auto path = folder.filePath(
        to_qt(stem) + QDateTime::currentDateTime().toString("-yyyyMMdd-HHmmss-zzz") + to_qt(suffix));
    return write_output({path, bytes, [](const QString& /*path*/) { return false; }}, Force::no).map([&path] {
        return path.toStdString();
    });
}

void DesktopPlatform::quit() {
    QCoreApplication::quit();
}

} // namespace creel
