#include "runtime/language/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace creel {
namespace {

constexpr auto language_setting = "language";
constexpr auto spoken_property = "creel_language";
constexpr auto translations_folder = ":/translations";

/// A translation names itself, and says there who made it.
constexpr struct {
    const char* text;
    const char* comment;
} own_name = QT_TRANSLATE_NOOP3("Language", "English", "The name of this language, in itself");

std::vector<Language> built_in_languages() {
    std::vector<Language> languages{{"en", own_name.text}};
    for (const auto& file : QDir(translations_folder).entryInfoList(QDir::Files, QDir::Name)) {
        if (QTranslator translator; translator.load(file.filePath())) {
            languages.push_back(
                {file.baseName().section('_', 1).toLower().toStdString(),
                 translator.translate("Language", own_name.text, own_name.comment).toStdString()});
        }
    }
    return languages;
}

} // namespace

std::vector<Language> interface_languages() {
    static const auto languages = built_in_languages();
    return languages;
}

QString saved_language() {
    return QSettings().value(language_setting).toString();
}

void save_language(const QString& code) {
    QSettings().setValue(language_setting, code);
}

void speak(const QString& code) {
    auto* application = QCoreApplication::instance();
    const auto wanted =
        (code.isEmpty() ? QLocale::system().uiLanguages().value(0) : code).toLower().replace('-', '_');
    application->setProperty(spoken_property, wanted);
    qDeleteAll(application->findChildren<QTranslator*>(spoken_property, Qt::FindDirectChildrenOnly));
    // Qt's own, for its buttons and file dialogs, only beside ours.
    for (const auto& [name, folder] : {std::pair<QString, QString>{"creel_", translations_folder},
                                       {"qtbase_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)}}) {
        auto* translator = new QTranslator(application);
        translator->setObjectName(spoken_property);
        if (!translator->load(name + wanted, folder) || !QCoreApplication::installTranslator(translator)) {
            break;
        }
    }
}

QString spoken_language() {
    return QCoreApplication::instance()->property(spoken_property).toString();
}

} // namespace creel
