#include "editor/widgets/widgets.h"

#include "editor/widgets/icons.h"
#include "editor/widgets/shrinking_button.h"
#include "editor/widgets/theme.h"
#include "runtime/language/text.h"

#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QScrollBar>
#include <QTextDocument>
#include <QTimer>

#include <algorithm>

namespace creel {

QLabel* plain_label(const QString& text, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel* muted_label(const QString& text, QWidget* parent) {
    auto* label = plain_label(text, parent);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QString plain_tooltip(const QString& text) {
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

void prepare_message(QMessageBox& box, QMessageBox::Icon icon, const QString& heading, const QString& text) {
    box.setIcon(icon);
    box.setWindowTitle(QApplication::applicationDisplayName());
    box.setTextFormat(Qt::RichText);
    box.setText("<b>" + heading.toHtmlEscaped() + "</b>" + plain_tooltip(text));
}

QString bullet_list(const QStringList& items) {
    constexpr qsizetype most_bullets = 10;
    const auto list = "• " + items.mid(0, most_bullets).join("\n• ");
    return items.size() <= most_bullets
               ? list
               : list + '\n' +
                     QCoreApplication::translate("Widgets", "and %1 more").arg(items.size() - most_bullets);
}

void show_failure(QWidget* parent, const QString& heading, const Failure& failure) {
    if (failure.cause == Failure::Cause::cancelled) {
        return;
    }
    constexpr std::size_t most_listed = 8;
    QStringList lines{translated(failure.message)};
    for (const auto& finding :
         std::span(failure.findings).first(std::min(most_listed, failure.findings.size()))) {
        lines.push_back(translated(with_place(finding)));
    }
    QMessageBox box(parent);
    prepare_message(box, QMessageBox::Warning, heading, lines.join('\n'));
    box.exec();
}

QPushButton* add_dialog_buttons(QDialog& dialog, QFormLayout& form, const QString& verb) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    form.addRow(buttons);
    auto* confirm = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
    confirm->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return confirm;
}

void show_finding_in(QLabel& label, const Finding* finding) {
    if (finding != nullptr) {
        QPalette colours;
        colours.setColor(QPalette::WindowText, severity_colour(finding->severity));
        label.setPalette(colours);
        label.setText(translated(finding->message));
    }
    label.setVisible(finding != nullptr);
}

void scroll_to(QScrollArea& scroller, QWidget* widget) {
    QTimer::singleShot(30, widget, [&scroller, widget] {
        // One that was out of sight comes near the top, with the fields that follow it.
        if (!widget->visibleRegion().boundingRect().contains(widget->rect())) {
            scroller.verticalScrollBar()->setValue(widget->mapTo(scroller.widget(), QPoint()).y() - 40);
        }
    });
}

QToolButton* icon_button(std::string_view icon_name, const QString& tooltip, QWidget* parent) {
    auto* button = new QToolButton(parent);
    button->setIcon(icon(icon_name));
    button->setIconSize({14, 14});
    button->setToolTip(tooltip);
    button->setAccessibleName(tooltip);
    button->setAutoRaise(true);
    return button;
}

QToolButton* action_button(QAction* action) {
    auto* button = new ShrinkingButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    // Wider than the icon, which parts it from the words.
    button->setIconSize({20, 14});
    button->setAutoRaise(true);
    return button;
}

QAction* local_action(QWidget* owner, std::string_view icon_name, const QString& text,
                      const QKeySequence& shortcut, const std::function<void()>& run) {
    auto* action = new QAction(icon(icon_name), text, owner);
    action->setShortcut(shortcut);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    if (!shortcut.isEmpty()) {
        action->setToolTip(
            QStringLiteral("%1 (%2)").arg(action->toolTip(), shortcut.toString(QKeySequence::NativeText)));
    }
    owner->addAction(action);
    QObject::connect(action, &QAction::triggered, owner, run);
    return action;
}

QLayout* heading_row(const QString& title, const QList<QAction*>& actions) {
    auto* label = plain_label(title);
    set_bold(*label, true);
    auto* row = tight(new QHBoxLayout, 0, {2, 0, 0, 1});
    row->addWidget(label, 1);
    for (auto* action : actions) {
        auto* button = action_button(action);
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        button->setIconSize({14, 14});
        row->addWidget(button);
    }
    return row;
}

QWidget* empty_state(QLabel* hint, QPushButton* start) {
    hint->setAlignment(Qt::AlignCenter);
    auto* state = new QWidget;
    auto* column = tight(new QVBoxLayout(state), 12, {60, 0, 60, 0});
    column->addStretch();
    column->addWidget(hint);
    column->addWidget(start, 0, Qt::AlignHCenter);
    column->addStretch();
    return state;
}

QLineEdit* search_box(const QString& placeholder) {
    auto* box = new QLineEdit;
    box->setPlaceholderText(placeholder);
    box->setAccessibleName(placeholder);
    box->setClearButtonEnabled(true);
    box->addAction(icon("search"), QLineEdit::LeadingPosition);
    return box;
}

void finish_typing() {
    // A cell's editor lies in the viewport of its view, and commits when the focus leaves it.
    const auto* editor = QApplication::focusWidget();
    const auto* viewport = editor != nullptr ? editor->parentWidget() : nullptr;
    if (auto* view =
            viewport != nullptr ? qobject_cast<QAbstractItemView*>(viewport->parentWidget()) : nullptr) {
        view->setFocus();
        // An edit of many cells is queued on the view.
        QCoreApplication::sendPostedEvents(view, QEvent::MetaCall);
    }
}

void set_width_in_letters(QComboBox& box, int letters) {
    const auto width = box.fontMetrics().horizontalAdvance('n') * letters;
    box.setMinimumContentsLength(letters);
    box.setMaximumWidth(width);
    box.setMinimumWidth(width * 3 / 5);
}

void set_bold(QWidget& widget, bool bold, double scale) {
    auto font = QApplication::font();
    font.setBold(bold);
    font.setPointSizeF(font.pointSizeF() * scale);
    widget.setFont(font);
}

bool matches(const QString& query, const QString& text) {
    return std::ranges::all_of(query.split(' ', Qt::SkipEmptyParts), [&text](const QString& word) {
        return text.contains(word, Qt::CaseInsensitive);
    });
}

} // namespace creel
