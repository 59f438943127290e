#include "editor/inspector/record_form.h"

#include "content/model/ways_in_use.h"
#include "editor/document/field_text.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QEvent>

#include <algorithm>
#include <utility>

namespace creel {
namespace {

int count_leaves(const Value& value) {
    int count = value.object() != nullptr ? 0 : 1;
    for (const auto& member :
         value.object() != nullptr ? std::span(*value.object()) : std::span<const Value::Member>()) {
        count += count_leaves(member.value);
    }
    return count;
}

} // namespace

RecordForm::RecordForm(Document& document, Room room)
    : document_(document), room_(room), other_problem_(plain_label()),
      floating_problem_(plain_label({}, this)),
      unused_(
          icon_button("chevron-right",
                      tr("These have no effect with the ways of hooking and landing that its spots have."))) {
    auto* column = tight(new QVBoxLayout(this), 4);
    column->addWidget(other_problem_);
    column->addWidget(unused_);
    floating_problem_->setObjectName("floating_problem");
    floating_problem_->setFrameShape(QFrame::StyledPanel);
    floating_problem_->setMargin(4);
    floating_problem_->setAutoFillBackground(true);
    floating_problem_->setAttribute(Qt::WA_TransparentForMouseEvents);
    floating_problem_->hide();
    unused_->setObjectName("unused_fields");
    unused_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    unused_->setIconSize({10, 10});
    unused_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    unused_->hide();
    connect(unused_, &QToolButton::clicked, this, [this] {
        filter_.show_unused(!filter_.shows_unused());
        refresh();
    });
    findings_due_.setSingleShot(true);
    findings_due_.setInterval(100);
    findings_due_.callOnTimeout(this, &RecordForm::show_findings);
    connect(&document, &Document::content_changed, this, &RecordForm::refresh);
    connect(&document, &Document::findings_changed, this, &RecordForm::show_findings);
}

void RecordForm::show_record(const RecordKey& key, std::vector<RecordKey> others) {
    std::erase_if(others, [&key](const RecordKey& other) { return other.kind != key.kind; });
    if (key != key_ || others != *others_) {
        key_ = key;
        others_ = std::make_shared<std::vector<RecordKey>>(std::move(others));
        filter_.forget_kept();
        refresh();
        show_findings();
    }
}

void RecordForm::search(const QString& words) {
    filter_.search(words);
    refresh();
}

QWidget* RecordForm::point_at(const Path& field) {
    QWidget* found = nullptr;
    for (auto* section : sections_) {
        if (field.starts_with(section->path())) {
            filter_.keep(section->path());
            found = section;
        }
    }
    const auto row = std::find_if(rows_.rbegin(), rows_.rend(),
                                  [&field](const FieldRow* own) { return field.starts_with(own->path()); });
    if (row != rows_.rend()) {
        filter_.keep((*row)->path());
        found = *row;
    }
    if (found != nullptr && found->isHidden()) {
        refresh();
    }
    for (auto* outer = found; outer != nullptr && outer != this; outer = outer->parentWidget()) {
        if (auto* section = qobject_cast<Section*>(outer); section != nullptr && !filter_.is_searching()) {
            section->set_open(true);
        }
    }
    if (row != rows_.rend()) {
        (*row)->point_at(field);
    }
    return found;
}

void RecordForm::point_at_first() {
    if (const auto first =
            std::ranges::find_if(rows_, [this](const FieldRow* row) { return row->isVisibleTo(this); });
        first != rows_.end()) {
        (*first)->point_at({});
    }
}

void RecordForm::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        show_findings();
    }
    QWidget::changeEvent(event);
}

void RecordForm::refresh() {
    auto record = document_.content().find(key_);
    record = record && !record->is_broken() ? record : nullptr;
    build_for(record.get());
    if (!record) {
        unused_->hide();
        return;
    }
    filter_rows(*record);
    for (auto* row : rows_) {
        // A spot has scores of rules, which are mostly folded away.
        if (row->isVisibleTo(body_)) {
            row->show_record(*record, others_);
        }
    }
    for (auto* section : sections_) {
        if (field_at(record->table(), section->path()) != nullptr) {
            section->set_title(title_of(*record, section->path()));
        }
    }
}

void RecordForm::filter_rows(const Record& record) {
    constexpr std::size_t most_asked = 50;
    const auto& content = document_.content();
    FormFilter::View view{record, others_->size() > most_asked ? way::any : ways_in_use(content, record),
                          !others_->empty()};
    for (const auto& key : others_->size() > most_asked ? std::span<const RecordKey>() : *others_) {
        const auto other = content.find(key);
        view.ways |= other ? ways_in_use(content, *other) : 0;
    }
    std::ranges::transform(document_.findings_of(key_), std::back_inserter(view.flagged), &Finding::field);
    const auto unused = filter_.apply(view);
    for (auto* section : sections_) {
        const QSignalBlocker quiet(section);
        section->hold_open(filter_.is_searching());
    }
    unused_->setVisible(unused > 0 && !filter_.is_searching());
    unused_->setIcon(icon(filter_.shows_unused() ? "chevron-down" : "chevron-right"));
    unused_->setText(translated(filter_.shows_unused() ? phrase("Hide %1 unused (field|fields)")
                                                       : phrase("Show %1 unused (field|fields)"),
                                unused));
    unused_->setAccessibleName(unused_->text());
}

void RecordForm::show_findings() {
    const auto findings = document_.findings_of(key_);
    const auto first_where = [&findings](const auto& fits) {
        const auto found = std::ranges::find_if(findings, fits);
        return found != findings.end() ? *found : nullptr;
    };
    // Nothing may move under a typing hand, nor between a press and its release.
    const bool is_pressed = QGuiApplication::mouseButtons() != Qt::NoButton && underMouse();
    const bool holds_still = is_pressed || std::ranges::any_of(rows_, &FieldRow::is_typed_in);
    if (is_pressed) {
        findings_due_.start();
    }
    floating_problem_->hide();
    bool hides_one = false;
    for (auto* row : rows_) {
        const auto* finding =
            first_where([row](const Finding* own) { return own->field.starts_with(row->path()); });
        hides_one = hides_one || (finding != nullptr && !row->isVisibleTo(this));
        if (!row->show_finding(finding, holds_still) && row->is_typed_in()) {
            show_finding_in(*floating_problem_, finding);
            const auto below = row->mapTo(this, QPoint(0, row->height())).y();
            const auto needed = floating_problem_->heightForWidth(width());
            floating_problem_->setGeometry(
                0, below + needed <= height() ? below : below - row->height() - needed, width(), needed);
            floating_problem_->raise();
        }
    }
    if (hides_one && !holds_still) {
        refresh();
    }
    if (!holds_still || room_ == Room::dock) {
        show_finding_in(*other_problem_, first_where([this](const Finding* finding) {
            return std::ranges::none_of(
                rows_, [finding](const FieldRow* row) { return finding->field.starts_with(row->path()); });
        }));
    }
}

QString RecordForm::title_of(const Record& record, const Path& path) const {
    const auto& field = *field_at(record.table(), path);
    const auto* written = value_at(record.written(), path);
    if (path.is_item()) {
        return QStringLiteral("%1. %2")
            .arg(std::get<std::size_t>(path.steps().back()) + 1)
            .arg(written != nullptr ? item_text(document_.content(), field, *written) : QString());
    }
    const auto label = translated(field.label);
    if (field.is_list) {
        return QStringLiteral("%1 (%2)").arg(label).arg(item_count(record, path));
    }
    const auto changed = field.shape == Shape::overrides && written != nullptr ? count_leaves(*written) : 0;
    return changed > 0 ? tr("%1 (%2 changed)").arg(label).arg(changed) : label;
}

} // namespace creel
