#include "editor/document/field_text.h"

#include "content/exchange/table/cells/cell_writer.h"
#include "content/model/id.h"
#include "content/model/schema/read_leaf.h"
#include "content/model/support/symbols.h"
#include "runtime/language/text.h"
#include "runtime/words/effect_words.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>

namespace creel {
namespace {

NumberStyle typing_style(const ShownUnit& unit) {
    return in_shown_unit({.decimal_mark = QLocale().decimalPoint() == u"," ? ',' : '.', .typed = true}, unit);
}

/// Between the items of a list. Sentences have commas of their own.
QString separator(const Field& field) {
    return field.style == TextStyle::paragraph ? " | " : ", ";
}

QString flag_text(bool flag) {
    return flag ? QCoreApplication::translate("FieldText", "Yes")
                : QCoreApplication::translate("FieldText", "No");
}

/// A name, where typing it back finds the same record; otherwise the id.
QString reference_text(const Snapshot& content, std::string_view kind_key, const std::string& id) {
    const auto& kind = *find_kind(kind_key);
    const auto record = content.find(kind, id);
    const bool is_plain =
        record && record->name() == name_from_id(id) && id_from_name(record->name(), "") == id;
    return to_qt(is_plain ? record->name() : id);
}

QString group_text(const Snapshot& content, const Field& field, const Value& group) {
    if (const auto* rows = group.find("rows"); field.painted && rows != nullptr && rows->list() != nullptr) {
        const auto* first = value_at(*rows, {std::size_t{0}});
        return QStringLiteral("%1 × %2")
            .arg(first != nullptr && first->text() != nullptr ? symbols_of(*first->text()).size() : 0)
            .arg(rows->list()->size());
    }
    const auto fields = field.table().fields;
    const auto first =
        std::ranges::find_if(fields, [&group](const Field& part) { return group.find(part.key) != nullptr; });
    if (first == fields.end()) {
        return {};
    }
    const auto text = field_text(content, *first, *group.find(first->key));
    return first->key == "name" || first->shape == Shape::reference ? text
                                                                    : translated(first->label) + ' ' + text;
}

} // namespace

std::string in_own_language(Phrase english) {
    return translated(english).toStdString();
}

QString item_text(const Snapshot& content, const Field& field, const Value& value) {
    const auto shown = [unit = ShownUnit::of(content, field.unit)](const Value& number) {
        return number_text(unit.shown_exactly(number));
    };
    const auto* text = value.text();
    if (text != nullptr && field.shape == Shape::reference) {
        return reference_text(content, field.refers_to, *text);
    }
    if (text != nullptr && !field.choices.empty()) {
        const auto choice = std::ranges::find(field.choices, *text, &Choice::key);
        if (choice != field.choices.end()) {
            return translated(choice->label);
        }
        const auto* prefix = field.prefix_of(*text);
        // Gear goes by its name alone, and the others keep their prefix, so that each can be typed back.
        return prefix == field.id_prefixes.data() && prefix != nullptr
                   ? reference_text(content, prefix->kind, text->substr(prefix->text.size()))
                   : to_qt(*text);
    }
    if (const auto* ends = value.list();
        (field.shape == Shape::range || field.shape == Shape::cell) && ends != nullptr && ends->size() == 2) {
        return shown(ends->front()) + (field.shape == Shape::cell ? ", " : "–") + shown(ends->back());
    }
    if (field.has_parts() && value.object() != nullptr) {
        return group_text(content, field, value);
    }
    if (field.shape == Shape::scaled && value.object() != nullptr) {
        return to_qt(scaled_words(translation(), *value.object()));
    }
    if (field.is_optional && value.is_null()) {
        return {};
    }
    return value.flag() != nullptr ? flag_text(*value.flag()) : shown(value);
}

QString field_text(const Snapshot& content, const Field& field, const Value& value) {
    if (field.is_dictionary && value.object() != nullptr) {
        QStringList entries;
        for (const auto& [key, entry] : *value.object()) {
            entries << (field.keys_refer_to.empty() ? to_qt(key)
                                                    : reference_text(content, field.keys_refer_to, key)) +
                           ": " + item_text(content, field, entry);
        }
        return entries.join(", ");
    }
    if (field.tabular && value.list() != nullptr && field.table().fields.front().shape != Shape::reference) {
        return translated(phrase("%1 (row|rows)"), value.list()->size());
    }
    if (!field.is_list || value.list() == nullptr) {
        return item_text(content, field, value);
    }
    QStringList items;
    for (const auto& item : *value.list()) {
        items.push_back(item_text(content, field, item));
    }
    return items.join(separator(field));
}

std::optional<Value> parse_field_text(const Snapshot& content, const Field& field, const QString& text) {
    RecordNames names(content);
    return CellReader(names, in_own_language)
        .read(field, text, typing_style(ShownUnit::of(content, field.unit)))
        .value;
}

QString number_text(const Value& value) {
    if (const auto* number = value.number()) {
        return to_qt(number->digits).replace('.', QLocale().decimalPoint());
    }
    return value.text() != nullptr ? to_qt(*value.text()) : translated(Message({"%1"}, {describe(value)}));
}

Value parse_number_text(const Field& field, const QString& text, const ShownUnit& unit) {
    static const Snapshot no_records;
    RecordNames names(no_records);
    return CellReader(names, in_own_language)
        .read_number(field, text, typing_style(unit))
        .value.value_or(text.toStdString());
}

QString label_with_unit(const Snapshot& content, const Field& field) {
    const auto label = translated(field.label);
    return field.unit.empty()
               ? label
               : QStringLiteral("%1 (%2)").arg(label, translated(ShownUnit::of(content, field.unit).name));
}

QString text_with_unit(const Snapshot& content, const Field& field, const Value& value) {
    return (field_text(content, field, value) + ' ' + translated(ShownUnit::of(content, field.unit).name))
        .trimmed();
}

QString path_label(const Table& table, const Path& path) {
    QStringList parts;
    Path walked;
    for (const auto& step : path.steps()) {
        walked = std::visit([&walked](const auto& next) { return walked / next; }, step);
        if (const auto* key = std::get_if<std::string>(&step)) {
            const auto* field = field_at(table, walked);
            const bool is_entry = field == field_at(table, walked.parent());
            parts.push_back(field != nullptr && !is_entry ? translated(field->label) : to_qt(*key));
        } else {
            parts.push_back(QString::number(std::get<std::size_t>(step) + 1));
        }
    }
    return parts.join(" › ");
}

} // namespace creel
