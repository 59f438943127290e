#include "editor/inspector/record_form.h"

#include "content/model/kinds/switch.h"
#include "content/model/kinds/tile_map.h"
#include "editor/document/field_text.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QEvent>

#include <algorithm>
#include <utility>

namespace creel {
namespace {

/// Whether one editor takes the whole field, parts and all.
bool is_one_row(const Field& field) {
    return !field.has_parts() || field.painted || field.tabular || field.table == &Switch::table;
}

void measure_lists(const Record& record, const Table& table, const Path& path,
                   std::vector<std::size_t>& lengths) {
    for (const auto& field : table.fields) {
        if (field.painted) {
            lengths.push_back(own_map(record) != nullptr ? 1 : 0);
        }
        if (is_one_row(field)) {
            continue;
        }
        if (field.is_list) {
            const auto count = lengths.emplace_back(item_count(record, path / field.key));
            for (std::size_t index = 0; index < count; ++index) {
                measure_lists(record, field.table(), path / field.key / index, lengths);
            }
        } else {
            measure_lists(record, field.table(), path / field.key, lengths);
        }
    }
}

/// A group of clips, or of cues.
bool is_rarely_set(const Field& group) {
    return std::ranges::all_of(group.table().fields, [](const Field& part) {
        return part.style == TextStyle::clip || part.asset == AssetType::sound;
    });
}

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
    : document_(document), room_(room), other_problem_(plain_label()) {
    tight(new QVBoxLayout(this), 4)->addWidget(other_problem_);
    connect(&document, &Document::content_changed, this, &RecordForm::refresh);
    connect(&document, &Document::findings_changed, this, &RecordForm::show_findings);
}

void RecordForm::show_record(const RecordKey& key) {
    if (std::exchange(key_, key) != key) {
        refresh();
        show_findings();
    }
}

QWidget* RecordForm::point_at(const Path& field) {
    QWidget* found = nullptr;
    for (auto* section : sections_) {
        if (field.starts_with(section->path())) {
            section->set_open(true);
            found = section;
        }
    }
    for (auto* row : rows_) {
        if (field.starts_with(row->path())) {
            row->point_at(field);
            found = row;
        }
    }
    return found;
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
    decltype(outline_) outline{
        record ? &record->table() : nullptr, document_.content().project()->as<Project>().units, {}};
    if (record) {
        measure_lists(*record, record->table(), {}, std::get<std::vector<std::size_t>>(outline));
    }
    if (std::exchange(outline_, outline) != outline) {
        rebuild(record.get());
    }
    for (auto* row : rows_) {
        // A spot has scores of rules, which are mostly folded away.
        if (row->isVisibleTo(body_)) {
            row->show_record(*record);
        }
    }
    for (auto* section : sections_) {
        section->set_title(title_of(*record, section->path()));
    }
}

void RecordForm::show_findings() {
    const auto findings = document_.findings_of(key_);
    const auto first_where = [&findings](const auto& fits) {
        const auto found = std::ranges::find_if(findings, fits);
        return found != findings.end() ? *found : nullptr;
    };
    for (auto* row : rows_) {
        row->show_finding(
            first_where([row](const Finding* finding) { return finding->field.starts_with(row->path()); }));
    }
    show_finding_in(*other_problem_, first_where([this](const Finding* finding) {
        return std::ranges::none_of(
            rows_, [finding](const FieldRow* row) { return finding->field.starts_with(row->path()); });
    }));
}

void RecordForm::rebuild(const Record* record) {
    for (const auto* section : std::exchange(sections_, {})) {
        was_open_[section->path().text()] = section->is_open();
    }
    rows_.clear();
    if (body_ != nullptr) {
        // Later, since one of its buttons may have asked for this.
        body_->hide();
        body_->deleteLater();
    }
    body_ = new QWidget;
    auto* column = tight(new QVBoxLayout(body_), 3);
    if (record != nullptr) {
        add_fields(*column, *record, record->table(), {}, false);
    }
    layout()->addWidget(body_);
    body_->show();
}

void RecordForm::add_fields(QBoxLayout& layout, const Record& record, const Table& table, const Path& path,
                            bool overriding) {
    for (const auto& field : table.fields) {
        if (field.internal || (field.has_parts() && field.table().fields.empty())) {
            continue;
        }
        if (is_one_row(field)) {
            layout.addWidget(rows_.emplace_back(
                new FieldRow(document_, field, path / field.key, {overriding, room_ == Room::page})));
            // They are the one part of a map that is not painted.
            if (field.painted && own_map(record) != nullptr) {
                layout.addWidget(rows_.emplace_back(new FieldRow(document_, *field.table().find("switches"),
                                                                 path / field.key / "switches", {})));
            }
            continue;
        }
        const bool overrides = field.shape == Shape::overrides;
        // Folded, the project's many groups are a table of contents.
        const bool is_chapter = &record.kind() == &Project::kind() && path.empty();
        auto* section =
            add_section(layout, field, path / field.key,
                        !is_chapter && (room_ == Room::page || !overrides) && !is_rarely_set(field));
        if (field.is_list) {
            add_items(*section, record, field, overriding || overrides);
        } else {
            add_fields(section->body(), record, field.table(), section->path(), overriding || overrides);
        }
    }
}

Section* RecordForm::add_section(QBoxLayout& layout, const Field& field, const Path& path, bool open) {
    auto* section =
        new Section(path, translated(field.help), was_open_.try_emplace(path.text(), open).first->second);
    layout.addWidget(sections_.emplace_back(section));
    connect(section, &Section::opened, this, &RecordForm::refresh);
    return section;
}

void RecordForm::add_items(Section& section, const Record& record, const Field& field, bool overriding) {
    const auto add_button = [this](Section& owner, const char* icon_name, const QString& tooltip,
                                   const std::function<void()>& run) {
        auto* button = icon_button(icon_name, tooltip);
        button->setObjectName(icon_name);
        owner.header().addWidget(button);
        connect(button, &QToolButton::clicked, this, run);
        return button;
    };
    const auto list = section.path();
    add_button(section, "plus-lg", tr("Add one"), [this, &field, list] { add_item(field, list); });
    const auto count = item_count(record, list);
    for (std::size_t index = 0; index < count; ++index) {
        auto* item = add_section(section.body(), field, list / index, false);
        add_button(*item, "arrow-up", tr("Move up"), [this, list, index] {
            swap_items(list, index, index - 1);
        })->setEnabled(index > 0);
        add_button(*item, "arrow-down", tr("Move down"), [this, list, index] {
            swap_items(list, index, index + 1);
        })->setEnabled(index + 1 < count);
        add_button(*item, "x-lg", tr("Remove"),
                   [this, list, index] { document_.apply({key_, list / index, std::nullopt}); });
        add_fields(item->body(), record, field.table(), item->path(), overriding);
    }
}

void RecordForm::add_item(const Field& field, const Path& list) {
    document_.apply(
        append_item(document_.content(), key_, list, with_required_fields(Value::Object{}, field.table())));
    const auto index = item_count(*document_.content().find(key_), list) - 1;
    point_at(list / index / field.table().fields.front().key);
}

void RecordForm::swap_items(const Path& list, std::size_t first, std::size_t second) {
    auto items = *value_at(document_.content().find(key_)->written(), list)->list();
    std::swap(items.at(first), items.at(second));
    document_.apply({key_, list, items});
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
