#pragma once

#include "content/model/findings/failure.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace creel {

// Qt reads a label, a tooltip or a message as HTML when it looks like it. These keep users' text as text.

/// It wraps.
QLabel* plain_label(const QString& text = {}, QWidget* parent = nullptr);
QLabel* muted_label(const QString& text = {}, QWidget* parent = nullptr);
QString plain_tooltip(const QString& text);
void prepare_message(QMessageBox& box, QMessageBox::Icon icon, const QString& heading, const QString& text);

/// A line for each of the first few items, and one that counts the rest.
QString bullet_list(const QStringList& items);

/// Says what failed, with each finding's file and line. A cancelled task says nothing.
void show_failure(QWidget* parent, const QString& heading, const Failure& failure);

/// Ends a dialog's form with Cancel and a button that accepts, which Enter presses. Returns that button.
QPushButton* add_dialog_buttons(QDialog& dialog, QFormLayout& form, const QString& verb);

/// Shows a finding's message in the colour of its severity, or hides the label for null.
void show_finding_in(QLabel& label, const Finding* finding);

/// Brings a widget into view, once what was just unfolded has been laid out.
void scroll_to(QScrollArea& scroller, QWidget* widget);

/// A flat button with an icon, named by its tooltip.
QToolButton* icon_button(std::string_view icon_name, const QString& tooltip, QWidget* parent = nullptr);
/// A flat button with an icon and words.
QToolButton* action_button(QAction* action);
/// An action whose shortcut works while `owner`, or something in it, has the focus.
QAction* local_action(QWidget* owner, std::string_view icon_name, const QString& text,
                      const QKeySequence& shortcut, const std::function<void()>& run);
/// A list's title, with a small button for each action.
QLayout* heading_row(const QString& title, const QList<QAction*>& actions);
/// What a page shows while it has nothing to show: why, and a button to make a start.
QWidget* empty_state(QLabel* hint, QPushButton* start);

QLineEdit* search_box(const QString& placeholder);

/// Commits a table cell that is still being typed in, so that a save or an export has it.
void finish_typing();

void set_bold(QWidget& widget, bool bold, double scale = 1);
/// Whatever its items are. It gives up some of that where a row is tight, as in a wordy language.
void set_width_in_letters(QComboBox& box, int letters);

template <class Layout>
Layout* tight(Layout* layout, int spacing = 0, QMargins margins = {}) {
    layout->setSpacing(spacing);
    layout->setContentsMargins(margins);
    return layout;
}

/// Whether every word of the query is somewhere in the text.
bool matches(const QString& query, const QString& text);

} // namespace creel
