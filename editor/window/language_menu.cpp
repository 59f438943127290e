#include "editor/window/language_menu.h"

#include "editor/document/document.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/language.h"
#include "runtime/language/text.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMenu>
#include <QProcess>

namespace creel {
namespace {

struct LanguageMenu {
    Q_DECLARE_TR_FUNCTIONS(LanguageMenu)
};

void choose_language(const QString& code, QWidget& window, const Document& document) {
    save_language(code);
    // The question is in the new language, for someone who cannot read the old.
    const auto earlier = spoken_language();
    speak(code);
    QMessageBox box(&window);
    prepare_message(box, QMessageBox::Information,
                    LanguageMenu::tr("The language changes when Creel starts again."), {});
    auto* restart = box.addButton(LanguageMenu::tr("Restart now"), QMessageBox::AcceptRole);
    box.addButton(LanguageMenu::tr("Later"), QMessageBox::RejectRole);
    box.setDefaultButton(restart);
    box.exec();
    speak(earlier);
    if (box.clickedButton() == restart && window.close()) {
        QProcess::startDetached(QCoreApplication::applicationFilePath(),
                                document.is_open() ? QStringList{document.path()} : QStringList());
    }
}

} // namespace

void add_language_menu(QMenu& menu, QWidget& window, const Document& document) {
    auto* choices = menu.addMenu(icon("translate"), LanguageMenu::tr("L&anguage"));
    auto* group = new QActionGroup(choices);
    auto languages = interface_languages();
    languages.insert(languages.begin(), {{}, LanguageMenu::tr("As the system").toStdString()});
    for (const auto& language : languages) {
        auto* action = group->addAction(choices->addAction(
            to_qt(language.name), &window,
            [code = to_qt(language.code), &window, &document] { choose_language(code, window, document); }));
        action->setCheckable(true);
        action->setChecked(to_qt(language.code) == saved_language());
    }
}

} // namespace creel
