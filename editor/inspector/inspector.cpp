#include "editor/inspector/inspector.h"

#include "content/model/references.h"
#include "editor/document/field_text.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/record_actions.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QDesktopServices>
#include <QPushButton>
#include <QScrollArea>
#include <QUrl>

#include <algorithm>
#include <array>
#include <utility>

namespace creel {

Inspector::Inspector(Document& document)
    : document_(document), header_(make_header()), repair_(make_repair_buttons()),
      hint_(muted_label(tr("Select a record in the project tree or in a table to edit its fields here."))),
      form_(new RecordForm(document, RecordForm::Room::dock)),
      used_by_(new Section({"used_by"}, tr("The records that refer to this one."), true)),
      scroller_(new QScrollArea) {
    setObjectName("inspector");
    auto* body = new QWidget;
    auto* column = tight(new QVBoxLayout(body), 4, {8, 4, 4, 8});
    for (auto* part : std::initializer_list<QWidget*>{hint_, form_, repair_, used_by_}) {
        column->addWidget(part);
    }
    column->addStretch();
    scroller_->setWidget(body);
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    // Always, or unfolding a section would slide another button under the pointer.
    scroller_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    auto* whole = tight(new QVBoxLayout(this));
    whole->addWidget(header_);
    whole->addWidget(scroller_);
    // Below the form, which would otherwise jump when a finding comes.
    whole->addWidget(form_->other_problem());
    form_->other_problem()->setMargin(6);
    connect(search_, &QLineEdit::textChanged, form_, &RecordForm::search);
    connect(search_, &QLineEdit::returnPressed, form_, &RecordForm::point_at_first);
    connect(form_, &RecordForm::field_added, this,
            [this](QWidget* editor) { scroll_to(*scroller_, editor); });
    local_action(this, "search", search_->placeholderText(), QKeySequence::Find, [this] {
        search_->setFocus(Qt::ShortcutFocusReason);
        search_->selectAll();
    });

    for (const auto signal : {&Document::content_changed, &Document::selection_changed}) {
        connect(&document, signal, this, [this] {
            // At the start, the window need not wait for a form.
            window()->isVisible() ? refresh() : QTimer::singleShot(0, this, &Inspector::refresh);
        });
    }
}

void Inspector::point_at_selected_field() {
    search_->clear();
    if (auto* widget = form_->point_at(document_.selection().field)) {
        scroll_to(*scroller_, widget);
    }
}

void Inspector::focusInEvent(QFocusEvent* /*event*/) {
    scroller_->ensureVisible(0, 0);
    form_->point_at_first();
}

QWidget* Inspector::make_header() {
    picture_ = icon_button("fish", {});
    picture_->setIconSize({44, 24});
    picture_->setAttribute(Qt::WA_TransparentForMouseEvents);
    picture_->setFocusPolicy(Qt::NoFocus);
    title_ = plain_label();
    title_->setObjectName("record_title");
    set_bold(*title_, true, 1.1);
    title_->setWordWrap(false);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    search_ = search_box(tr("Find a field"));
    search_->setObjectName("field_search");
    auto* header = new QWidget;
    auto* column = tight(new QVBoxLayout(header), 1, {4, 0, 6, 2});
    auto* row = tight(new QHBoxLayout, 2);
    column->addLayout(row);
    column->addWidget(search_);
    row->addWidget(picture_);
    row->addWidget(title_, 1);
    for (auto* action : record_actions(this, document_)) {
        auto* button = action_button(action);
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        row->addWidget(button);
    }
    return header;
}

QWidget* Inspector::make_repair_buttons() {
    auto* open = new QPushButton(icon("box-arrow-up-right"), tr("Open the file"));
    auto* reload = new QPushButton(icon("arrow-clockwise"), tr("Read it again"));
    reload->setObjectName("read_again");
    connect(open, &QPushButton::clicked, this, [this] {
        QDesktopServices::openUrl(
            QUrl::fromLocalFile(document_.path() + '/' + to_qt(document_.selection().record.file())));
    });
    connect(reload, &QPushButton::clicked, this,
            [this] { document_.reload(std::array{document_.selection().record}); });
    auto* buttons = tight(new QHBoxLayout, 6);
    buttons->addWidget(open);
    buttons->addWidget(reload);
    auto* repair = new QWidget;
    auto* column = tight(new QVBoxLayout(repair), 6);
    column->addWidget(muted_label(tr(
        "Creel leaves a file that it cannot read as it is. Mend it in a text editor, then read it again.")));
    column->addLayout(buttons);
    return repair;
}

void Inspector::refresh() {
    const auto record = document_.selected_record();
    if (std::exchange(shown_kind_, document_.selection().record.kind) != document_.selection().record.kind) {
        scroller_->ensureVisible(0, 0);
        search_->clear();
    }
    const auto& others = document_.selection().others;
    form_->show_record(document_.selection().record, others);
    header_->setVisible(record != nullptr);
    hint_->setVisible(!record);
    repair_->setVisible(record && record->is_broken());
    used_by_->setVisible(record && others.empty() && std::ranges::any_of(all_kinds(), [&](const Kind* kind) {
                             return !kind->translates &&
                                    can_refer(document_.content(), *kind, record->kind());
                         }));
    if (!record) {
        return;
    }
    picture_->setIcon(record_icon(*record));
    const auto alike = std::ranges::count(others, &record->kind(), &RecordKey::kind);
    title_->setText(alike == 0 ? to_qt(record->name())
                               : translated(phrase("%1 and %2 more"), record->name(), alike));
    title_->setToolTip(
        plain_tooltip(alike == 0 ? to_qt(record->key().file()) : tr("An edit here changes all of them.")));
    show_uses(*record);
}

void Inspector::show_uses(const Record& record) {
    constexpr std::size_t most_listed = 50;
    const auto uses = uses_of(document_.content(), record.key());
    used_by_->set_title(uses.empty() ? tr("Used by nothing") : tr("Used by (%1)").arg(uses.size()));
    decltype(shown_uses_) wanted;
    for (const auto& [user, path] : std::span(uses).first(std::min(most_listed, uses.size()))) {
        wanted.emplace_back(
            user->key(), QStringLiteral("%1 › %2").arg(to_qt(user->name()), path_label(user->table(), path)));
    }
    if (std::exchange(shown_uses_, wanted) == wanted) {
        return;
    }
    for (auto* button : used_by_->findChildren<QToolButton*>("use")) {
        button->hide();
        button->deleteLater();
    }
    for (std::size_t index = 0; index < wanted.size(); ++index) {
        auto* button = icon_button(wanted[index].first.kind->icon, tr("Go there"));
        button->setObjectName("use");
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setText(wanted[index].second.replace('&', "&&"));
        used_by_->body().addWidget(button);
        connect(button, &QToolButton::clicked, this,
                [this, use = uses[index]] { document_.go_to(use.record->key(), use.path); });
    }
}

} // namespace creel
