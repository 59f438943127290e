#include "editor/window/help/help.h"

#include "editor/widgets/menus.h"
#include "editor/window/help/manual_window.h"
#include "editor/window/help/topics.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>

namespace creel {

Help::Help(QMenu& menu, std::function<const QWidget*()> on_screen)
    : QObject(&menu), on_screen_(std::move(on_screen)) {
    add_command(menu, "question-circle", tr("&Help for what is on screen"), Qt::Key_F1,
                [this] { explain_focus(); });
    add_command(menu, "book", tr("&Manual"), {}, [this] { open({manual_index}); });
    add_command(menu, {}, tr("&Tutorial"), {}, [this] { open({"tutorial.md"}); });
    add_command(menu, {}, tr("&Keys"), {}, [this] { open({"designers-guide.md", "keys"}); });
    menu.addSeparator();
    QCoreApplication::instance()->installEventFilter(this);
}

Help::~Help() = default;

bool Help::eventFilter(QObject* watched, QEvent* event) {
    // The menu's shortcut does not reach into dialogs and pop-ups.
    const auto* key = event->type() == QEvent::KeyPress && watched->isWidgetType()
                          ? dynamic_cast<QKeyEvent*>(event)
                          : nullptr;
    if (key == nullptr || key->keyCombination() != QKeyCombination(Qt::Key_F1)) {
        return false;
    }
    explain_focus();
    return true;
}

void Help::explain_focus() {
    if (dynamic_cast<ManualWindow*>(QApplication::activeWindow()) != nullptr) {
        open({manual_index});
        return;
    }
    const auto* focus = QApplication::focusWidget();
    const auto topic = topic_of(focus != nullptr ? focus : QApplication::activeWindow())
                           .value_or(topic_of(on_screen_()).value_or(Topic{manual_index}));
    // A pop-up would keep the keyboard from the manual.
    for (auto* popup = QApplication::activePopupWidget(); popup != nullptr && popup->close();) {
        popup = QApplication::activePopupWidget();
    }
    open(topic);
}

void Help::open(const Topic& topic) {
    auto* dialog = QApplication::activeModalWidget();
    if (dialog == nullptr) {
        window_ = window_ ? std::move(window_) : std::make_unique<ManualWindow>();
        window_->open(topic);
        return;
    }
    // A modal dialog blocks every window but its own children.
    if (over_dialog_ == nullptr || over_dialog_->parent() != dialog) {
        over_dialog_ = new ManualWindow(dialog);
    }
    over_dialog_->open(topic);
}

} // namespace creel
