#include "editor/pages/languages/languages_page.h"

#include "content/exchange/table/formats/delimited_text.h"
#include "content/model/kinds/locale.h"
#include "editor/pages/languages/text_delegate.h"
#include "editor/pages/languages/text_model.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/language_picker.h"
#include "editor/widgets/record_box.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QHeaderView>
#include <QTableView>

#include <algorithm>

namespace creel {

LanguagesPage::LanguagesPage(Document& document)
    : document_(document), model_(new TextModel(document, this)), view_(new QTableView),
      locales_(new RecordBox(tr("Language"), tr("No languages"),
                             [this](const RecordKey& key) { document_.select({.record = key}); })),
      filter_(search_box(tr("Filter"))), only_missing_(new QCheckBox(tr("Only missing or outdated"))),
      summary_(muted_label()), body_(new QWidget) {
    setObjectName("languages_page");
    set_up_view();
    auto* start = new QPushButton(icon("plus-lg"), tr("Add a language…"));
    connect(start, &QPushButton::clicked, this, [this] { ask_to_add_locale(this, document_); });
    empty_ = empty_state(
        muted_label(tr(
            "The game's names and descriptions are in one language. Add another, and translate them here.")),
        start);
    summary_->setObjectName("summary");
    summary_->setMargin(6);
    auto* column = tight(new QVBoxLayout(body_));
    column->addLayout(make_tool_row());
    column->addWidget(view_);
    column->addWidget(summary_);
    auto* either = tight(new QVBoxLayout(this));
    either->addWidget(body_);
    either->addWidget(empty_);
    connect(&document, &Document::content_changed, this, &LanguagesPage::refresh);
    connect(&document, &Document::selection_changed, this, &LanguagesPage::refresh);
    connect(filter_, &QLineEdit::textChanged, this, &LanguagesPage::refresh);
    connect(only_missing_, &QCheckBox::toggled, this, &LanguagesPage::refresh);
}

void LanguagesPage::set_up_view() {
    view_->setAccessibleName(tr("Texts and their translations"));
    view_->setModel(model_);
    view_->setItemDelegate(new TextDelegate(view_));
    view_->setFrameShape(QFrame::NoFrame);
    view_->setIconSize({28, 16});
    view_->setTabKeyNavigation(false);
    view_->setSelectionBehavior(QAbstractItemView::SelectRows);
    view_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed |
                           QAbstractItemView::AnyKeyPressed);
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);
    view_->verticalHeader()->hide();
    view_->verticalHeader()->setDefaultSectionSize((2 * fontMetrics().lineSpacing()) + 8);
    auto* header = view_->horizontalHeader();
    header->setSectionResizeMode(QHeaderView::Stretch);
    header->setSectionResizeMode(TextModel::place, QHeaderView::Interactive);
    header->resizeSection(TextModel::place, 14 * fontMetrics().height());
    header->setHighlightSections(false);
    // Only a translation can be typed in, so the cursor keeps to that column.
    connect(view_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& cell) {
                if (cell.isValid() && cell.column() != TextModel::translation) {
                    view_->selectionModel()->setCurrentIndex(cell.siblingAtColumn(TextModel::translation),
                                                             QItemSelectionModel::NoUpdate);
                }
            });
    connect(view_, &QTableView::activated, this,
            [this](const QModelIndex& cell) { view_->edit(cell.siblingAtColumn(TextModel::translation)); });
    const auto add = [this](const char* icon_name, const QString& text, const QKeySequence& keys,
                            const std::function<void()>& run) {
        local_action(view_, icon_name, text, keys, run)->setShortcutContext(Qt::WidgetShortcut);
    };
    add("files", tr("Copy"), QKeySequence::Copy, [this] { copy(); });
    add("clipboard", tr("Paste"), QKeySequence::Paste, [this] { paste(); });
    add("x-lg", tr("Remove the translation"), QKeySequence::Delete, [this] {
        std::vector<std::pair<std::string, std::string>> cleared;
        for (const int row : selected_rows()) {
            cleared.emplace_back(model_->key_at(row), "");
        }
        model_->translate(cleared);
    });
    add("check-circle-fill", tr("Keep the translation"), Qt::CTRL | Qt::Key_Return, [this] {
        Translations kept;
        for (const int row : selected_rows()) {
            kept.emplace_back(
                model_->key_at(row),
                model_->index(row, TextModel::translation).data(Qt::EditRole).toString().toStdString());
        }
        model_->translate(kept);
    });
    add("arrow-right-short", tr("Go to the original"), Qt::CTRL | Qt::Key_G, [this] {
        const auto row = view_->currentIndex().row();
        if (const auto key = row >= 0 ? TextKey::parse(model_->key_at(row)) : std::nullopt) {
            document_.go_to(key->record);
        }
    });
}

QLayout* LanguagesPage::make_tool_row() {
    auto* row = tight(new QHBoxLayout, 6, {6, 4, 6, 4});
    row->addWidget(locales_);
    row->addWidget(action_button(local_action(this, "plus-lg", tr("Add a language…"), Qt::Key_Insert,
                                              [this] { ask_to_add_locale(this, document_); })));
    row->addStretch();
    row->addWidget(only_missing_);
    row->addWidget(filter_);
    return row;
}

bool LanguagesPage::suits(const Selection& selection) const {
    return selection.record.kind == &Locale::kind();
}

Selection LanguagesPage::home() const {
    const auto locales = document_.content().records(Locale::kind());
    return {.record = document_.content().find(locale_)
                          ? locale_
                          : RecordKey{&Locale::kind(), locales.empty() ? "" : locales.front()->id()}};
}

bool LanguagesPage::point_at_selected_field() {
    const auto& steps = document_.selection().field.steps();
    const auto* key = steps.size() == 2 ? std::get_if<std::string>(&steps.back()) : nullptr;
    if (key == nullptr && !steps.empty()) {
        return false;
    }
    view_->setCurrentIndex(
        model_->index(key != nullptr ? std::max(0, model_->row_of(*key)) : 0, TextModel::translation));
    view_->setFocus();
    return true;
}

void LanguagesPage::showEvent(QShowEvent* event) {
    Page::showEvent(event);
    refresh();
}

void LanguagesPage::refresh() {
    if (!isVisible()) {
        return;
    }
    locale_ = suits(document_.selection()) && document_.selected_record() ? document_.selection().record
                                                                          : home().record;
    const auto locale = document_.content().find(locale_);
    locales_->show_records(document_.content().records(Locale::kind()), locale);
    model_->show(locale, {filter_->text(), only_missing_->isChecked()});
    body_->setVisible(locale != nullptr);
    empty_->setVisible(!locale);
    setFocusProxy(locale ? static_cast<QWidget*>(view_) : empty_->findChild<QPushButton*>());
    const auto missing = model_->missing_count();
    QStringList words{missing == 0 ? tr("Every text is translated.")
                                   : tr("Missing: %1 of %2. Players see the original there.")
                                         .arg(missing)
                                         .arg(model_->text_count())};
    if (const auto outdated = model_->outdated_count(); outdated > 0) {
        words << translated(phrase("%1 (original was|originals were) reworded after being translated."),
                            outdated);
    }
    summary_->setText(words.join(' '));
}

std::vector<int> LanguagesPage::selected_rows() const {
    std::vector<int> rows;
    for (const auto& range : view_->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            rows.push_back(row);
        }
    }
    std::ranges::sort(rows);
    return rows;
}

void LanguagesPage::copy() const {
    TextRows cells;
    for (const int row : selected_rows()) {
        const auto in = [&](int column) {
            return CellText{model_->index(row, column).data(Qt::EditRole).toString().toStdString()};
        };
        cells.push_back({{model_->key_at(row)}, in(TextModel::original), in(TextModel::translation)});
    }
    QApplication::clipboard()->setText(to_qt(write_delimited(cells, '\t', "\n")));
}

/// Rows as `copy` gives them go by their keys, wherever the cursor is. A lone column goes down from it.
void LanguagesPage::paste() {
    const auto block = read_cell_block(QApplication::clipboard()->text().toStdString());
    if (!block) {
        show_failure(this, tr("Nothing was pasted."), block.error());
        return;
    }
    std::vector<std::pair<std::string, std::string>> by_key;
    const auto first = std::max(0, view_->currentIndex().row());
    for (const auto& cells : *block) {
        const auto row = first + static_cast<int>(by_key.size());
        if (cells.size() == 3 && model_->has_text(cells.front())) {
            by_key.emplace_back(cells.front(), cells.back());
        } else if (cells.size() <= 1 && row < model_->rowCount()) {
            by_key.emplace_back(model_->key_at(row), cells.empty() ? "" : cells.front());
        } else {
            show_failure(
                this, tr("Nothing was pasted."),
                {.message = {
                     phrase(
                         "Row %1 has no place here. Paste one column of translations, or rows as they were copied: the key, the original and the translation."),
                     {by_key.size() + 1}}});
            return;
        }
    }
    model_->translate(by_key);
}

} // namespace creel
