#include "editor/document/field_text.h"

#include "content/model/id.h"
#include "content/model/read_leaf.h"
#include "content/model/scaled.h"
#include "content/model/symbols.h"
#include "runtime/view/effect_words.h"
#include "runtime/view/text.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace creel {
namespace {

bool same_words(const QString& first, const QString& second) {
    return first.compare(second, Qt::CaseInsensitive) == 0;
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
    const auto& first = field.table().fields.front();
    const auto* value = group.find(first.key);
    if (value == nullptr) {
        return {};
    }
    const auto text = field_text(content, first, *value);
    return first.key == "name" || first.shape == Shape::reference ? text
                                                                  : translated(first.label) + ' ' + text;
}

Value parse_reference(const Snapshot& content, std::string_view kind_key, const QString& text) {
    const auto& kind = *find_kind(kind_key);
    for (const auto& id : {text.toStdString(), id_from_name(text.toStdString(), "")}) {
        if (content.find(kind, id)) {
            return id;
        }
    }
    const auto records = content.records(kind);
    const auto named = std::ranges::find_if(
        records, [&text](const RecordPtr& record) { return same_words(to_qt(record->name()), text); });
    return named != records.end() ? (*named)->id() : text.toStdString();
}

/// `2 + 0.1/level + 0.5/luck`.
Value parse_scaled(const Field& field, const QString& text) {
    if (!text.contains('/')) {
        return parse_number_text(field, text);
    }
    Value parts = Value::Object{};
    for (const auto& term : text.split('+', Qt::SkipEmptyParts)) {
        const auto unit = term.section('/', 1).trimmed();
        const auto* part = std::ranges::find_if(scaled_parts, [&unit](const auto& known) {
            return same_words(scaled_words({{std::string(known.first), 1}}).section('/', 1), unit);
        });
        if (part == scaled_parts.end()) {
            return text.toStdString();
        }
        parts[part->first] = parse_number_text(field, term.section('/', 0, 0));
    }
    return parts;
}

Value parse_item(const Snapshot& content, const Field& field, const QString& text) {
    if (field.shape == Shape::scaled) {
        return parse_scaled(field, text);
    }
    if (field.shape == Shape::whole || field.shape == Shape::decimal || field.shape == Shape::chance) {
        return parse_number_text(field, text);
    }
    if (field.shape == Shape::reference) {
        return parse_reference(content, field.refers_to, text);
    }
    static const QRegularExpression two_ends(R"(^(-?[\d.,]+)\s*(?:[-–—;\s]|to)\s*(-?[\d.,].*)$)");
    if (const auto ends = two_ends.match(text); field.shape == Shape::range && ends.hasMatch()) {
        return Value::List{parse_number_text(field, ends.captured(1)),
                           parse_number_text(field, ends.captured(2))};
    }
    static const QRegularExpression two_wholes(R"(^\[?\s*(-?\d+)\s*[,;\s]\s*(-?\d+)\s*\]?$)");
    if (const auto cell = two_wholes.match(text); field.shape == Shape::cell && cell.hasMatch()) {
        return Value::List{parse_number_text(field, cell.captured(1)),
                           parse_number_text(field, cell.captured(2))};
    }
    for (const bool flag : {true, false}) {
        if (field.shape == Shape::flag && same_words(text, flag_text(flag))) {
            return flag;
        }
    }
    for (const auto& choice : field.choices) {
        if (same_words(text, translated(choice.label)) || same_words(text, to_qt(choice.key))) {
            return choice.key;
        }
    }
    if (!field.id_prefix.empty()) {
        if (const auto id = *parse_reference(content, field.refers_to, text).text();
            content.find(*find_kind(field.refers_to), id)) {
            return std::string(field.id_prefix).append(id);
        }
    }
    return text.toStdString();
}

/// `Bass: 2, Pike: 3`.
Value parse_dictionary(const Snapshot& content, const Field& field, const QString& text) {
    Value entries = Value::Object{};
    for (const auto& entry : text.split(',')) {
        const auto key = entry.section(':', 0, -2).trimmed();
        if (entry.trimmed().isEmpty()) {
            continue;
        }
        if (key.isEmpty()) {
            return text.toStdString();
        }
        entries[field.keys_refer_to.empty() ? key.toStdString()
                                            : *parse_reference(content, field.keys_refer_to, key).text()] =
            parse_item(content, field, entry.section(':', -1).trimmed());
    }
    return entries;
}

} // namespace

QString item_text(const Snapshot& content, const Field& field, const Value& value) {
    const auto* text = value.text();
    if (text != nullptr && field.shape == Shape::reference) {
        return reference_text(content, field.refers_to, *text);
    }
    if (text != nullptr && !field.choices.empty()) {
        const auto choice = std::ranges::find(field.choices, *text, &Choice::key);
        if (choice != field.choices.end()) {
            return translated(choice->label);
        }
        const bool names_record = !field.id_prefix.empty() && text->starts_with(field.id_prefix);
        return names_record ? reference_text(content, field.refers_to, text->substr(field.id_prefix.size()))
                            : to_qt(*text);
    }
    if (const auto* ends = value.list();
        (field.shape == Shape::range || field.shape == Shape::cell) && ends != nullptr && ends->size() == 2) {
        return number_text(ends->front()) + (field.shape == Shape::cell ? ", " : "–") +
               number_text(ends->back());
    }
    if (field.has_parts() && value.object() != nullptr) {
        return group_text(content, field, value);
    }
    if (field.shape == Shape::scaled && value.object() != nullptr) {
        return scaled_words(*value.object());
    }
    if (field.is_optional && value.is_null()) {
        return {};
    }
    return value.flag() != nullptr ? flag_text(*value.flag()) : number_text(value);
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
        return QCoreApplication::translate("FieldText", "%1 rows").arg(value.list()->size());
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
    if (text.trimmed().isEmpty()) {
        return std::nullopt;
    }
    if (field.is_dictionary) {
        return parse_dictionary(content, field, text);
    }
    if (!field.is_list) {
        return parse_item(content, field, field.shape == Shape::text ? text : text.trimmed());
    }
    Value::List items;
    for (const auto& item : text.split(separator(field).trimmed())) {
        if (!item.trimmed().isEmpty()) {
            items.push_back(parse_item(content, field, item.trimmed()));
        }
    }
    return items;
}

QString number_text(const Value& value) {
    if (const auto* number = value.number()) {
        return to_qt(number->digits).replace('.', QLocale().decimalPoint());
    }
    return value.text() != nullptr ? to_qt(*value.text()) : translated(Message({"%1"}, {describe(value)}));
}

Value parse_number_text(const Field& field, const QString& text) {
    auto digits = text.trimmed();
    if (const auto unit = translated(field.unit); digits.endsWith(unit)) {
        digits = digits.chopped(unit.size()).trimmed();
    }
    const auto thousands = QRegularExpression::escape(QLocale().groupSeparator());
    if (QRegularExpression(QStringLiteral(R"(^[1-9]\d{0,2}(%1\d{3})+(?![\d]|%1))").arg(thousands))
            .match(digits)
            .hasMatch()) {
        digits.remove(QLocale().groupSeparator());
    }
    digits.replace(QLocale().decimalPoint(), ".");
    const auto parsed = parse_decimal(digits.toStdString());
    if (parsed && parsed->exact) {
        return parsed->value;
    }
    // Too many places: still a number, so that the finding can say that.
    const auto number = digits.toDouble();
    return parsed && std::isnormal(number) ? Value(number) : Value(text.toStdString());
}

QString label_with_unit(const Field& field) {
    const auto label = translated(field.label);
    return field.unit.empty() ? label : QStringLiteral("%1 (%2)").arg(label, translated(field.unit));
}

QString path_label(const Kind& kind, const Path& path) {
    QStringList parts;
    Path walked;
    for (const auto& step : path.steps()) {
        walked = std::visit([&walked](const auto& next) { return walked / next; }, step);
        if (const auto* key = std::get_if<std::string>(&step)) {
            const auto* field = field_at(kind.table(), walked);
            const bool is_entry = field == field_at(kind.table(), walked.parent());
            parts.push_back(field != nullptr && !is_entry ? translated(field->label) : to_qt(*key));
        } else {
            parts.push_back(QString::number(std::get<std::size_t>(step) + 1));
        }
    }
    return parts.join(" › ");
}

} // namespace creel
