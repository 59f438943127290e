#include "content/model/kinds/switch.h"
#include "content/model/kinds/tile_map.h"
#include "content/model/ways_in_use.h"
#include "editor/inspector/field_menu.h"
#include "editor/inspector/record_form.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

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

} // namespace

void RecordForm::build_for(const Record* record) {
    decltype(outline_) outline{record != nullptr ? &record->table() : nullptr,
                               document_.content().project()->as<Project>().units,
                               {}};
    if (record != nullptr) {
        measure_lists(*record, record->table(), {}, std::get<std::vector<std::size_t>>(outline));
    }
    if (std::exchange(outline_, outline) == outline) {
        return;
    }
    for (const auto* section : std::exchange(sections_, {})) {
        was_open_[section->path().text()] = section->is_open();
    }
    rows_.clear();
    filter_.clear();
    if (body_ != nullptr) {
        // Later, since one of its buttons may have asked for this.
        body_->hide();
        body_->deleteLater();
    }
    body_ = new QWidget;
    auto* column = tight(new QVBoxLayout(body_), 3);
    if (record != nullptr) {
        add_fields({column}, *record, record->table(), {});
        filter_rows(*record);
    }
    qobject_cast<QBoxLayout*>(layout())->insertWidget(layout()->indexOf(unused_), body_);
    body_->show();
}

void RecordForm::add_fields(Place within, const Record& record, const Table& table, const Path& path) {
    // What a record does comes before the headings of its other fields.
    std::vector<std::reference_wrapper<const Field>> fields(table.fields.begin(), table.fields.end());
    std::stable_partition(
        std::ranges::find_if(fields, [](const Field& field) { return !field.heading.empty(); }), fields.end(),
        [](const Field& field) { return field.sparse; });
    auto place = within;
    for (const Field& field : fields) {
        if (field.internal || (field.has_parts() && field.table().fields.empty())) {
            continue;
        }
        if (!is_one_row(field)) {
            add_group(place = within, record, field, path / field.key);
            continue;
        }
        if (!field.heading.empty() && path.empty()) {
            place = add_section(within, nullptr, {field.heading.english}, true);
            sections_.back()->set_title(translated(field.heading));
        }
        add_row(place, field, path / field.key, {place.overrides, room_ == Room::page});
        // They are the one part of a map that is not painted.
        if (field.painted && own_map(record) != nullptr) {
            add_row(place, *field.table().find("switches"), path / field.key / "switches", {});
        }
    }
}

void RecordForm::add_row(const Place& place, const Field& field, const Path& path, FieldRow::Style style) {
    auto* row = rows_.emplace_back(new FieldRow(document_, field, path, style));
    place.layout->addWidget(row);
    filter_.add({row, place.section, &field, path, translated(field.label) + ' ' + to_qt(field.key)});
    connect(&row->editor(), &FieldEditor::finished, this, &RecordForm::show_findings, Qt::QueuedConnection);
}

void RecordForm::add_group(const Place& place, const Record& record, const Field& field, const Path& path) {
    const bool overrides = field.shape == Shape::overrides;
    // Folded, the project's many groups are a table of contents.
    const bool is_chapter = &record.kind() == &Project::kind() && path.parent().empty();
    auto inner = add_section(place, &field, path,
                             !is_chapter && (room_ == Room::page || !overrides) && !is_rarely_set(field));
    inner.overrides = place.overrides || overrides;
    if (field.is_list) {
        add_items(inner, record, field);
        return;
    }
    add_fields(inner, record, field.table(), path);
    if (field.sparse) {
        add_field_button(inner, field, path);
    }
}

RecordForm::Place RecordForm::add_section(const Place& place, const Field* field, const Path& path,
                                          bool open) {
    auto* section = new Section(path, field != nullptr ? translated(field->help) : QString(),
                                was_open_.try_emplace(path.text(), open).first->second);
    place.layout->addWidget(sections_.emplace_back(section));
    connect(section, &Section::opened, this, &RecordForm::refresh);
    const auto words = field != nullptr ? translated(field->label) + ' ' + to_qt(field->key) : QString();
    return {&section->body(), filter_.add({section, place.section, field, path, words}), place.overrides};
}

void RecordForm::add_field_button(const Place& place, const Field& group, const Path& path) {
    auto* button = action_button(local_action(body_, "plus-lg", tr("Add an effect…"), {}, [] {}));
    button->setObjectName("add_field");
    place.layout->addWidget(button);
    connect(button->defaultAction(), &QAction::triggered, this, [this, button, &group, path] {
        std::vector<const Field*> hidden;
        for (const auto* row : rows_) {
            if (row->isHidden() && row->path().parent() == path) {
                hidden.push_back(group.table().find(row->field().key));
            }
        }
        pick_field(button, hidden, ways_in_use(document_.content(), *document_.content().find(key_)),
                   [this, path](const Field& field) {
                       if (auto* row = qobject_cast<FieldRow*>(point_at(path / field.key));
                           row != nullptr && field.shape == Shape::flag) {
                           Q_EMIT row->editor().edited(Value(true));
                           Q_EMIT row->editor().finished();
                       }
                       Q_EMIT field_added(focusWidget());
                   });
    });
}

void RecordForm::add_items(const Place& list_place, const Record& record, const Field& field) {
    const auto add_button = [this](const char* icon_name, const QString& tooltip,
                                   const std::function<void()>& run) {
        auto* button = icon_button(icon_name, tooltip);
        button->setObjectName(icon_name);
        sections_.back()->header().addWidget(button);
        connect(button, &QToolButton::clicked, this, run);
        return button;
    };
    const auto list = sections_.back()->path();
    add_button("plus-lg", tr("Add one"), [this, &field, list] { add_item(field, list); });
    const auto count = item_count(record, list);
    for (std::size_t index = 0; index < count; ++index) {
        const auto item = add_section(list_place, &field, list / index, false);
        add_button("arrow-up", tr("Move up"), [this, list, index] {
            swap_items(list, index, index - 1);
        })->setEnabled(index > 0);
        add_button("arrow-down", tr("Move down"), [this, list, index] {
            swap_items(list, index, index + 1);
        })->setEnabled(index + 1 < count);
        add_button("x-lg", tr("Remove"),
                   [this, list, index] { document_.apply({key_, list / index, std::nullopt}); });
        add_fields(item, record, field.table(), list / index);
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

} // namespace creel
