#include "editor/document/field_text.h"

#include "content/model/id.h"
#include "content/model/read_leaf.h"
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

QString flag_text(bool flag) {
    return flag ? QCoreApplication::translate("FieldText", "Yes")
                : QCoreApplication::translate("FieldText", "No");
}

/// A name, where typing it back finds the same record; otherwise the id.
QString reference_text(const Snapshot& content, const Field& field, const std::string& id) {
    const auto& kind = *find_kind(field.refers_to);
    const auto record = content.find(kind, id);
    const bool is_plain =
        record && record->name() == name_from_id(id) && id_from_name(record->name(), "") == id;
    return to_qt(is_plain ? record->name() : id);
}

QString item_text(const Snapshot& content, const Field& field, const Value& value) {
    const auto* text = value.text();
    if (text != nullptr && field.shape == Shape::reference) {
        return reference_text(content, field, *text);
    }
    if (text != nullptr && field.shape == Shape::choice) {
        const auto choice = std::ranges::find(field.choices, *text, &Choice::key);
        return choice != field.choices.end() ? translated(choice->label) : to_qt(*text);
    }
    if (const auto* ends = value.list();
        field.shape == Shape::range && ends != nullptr && ends->size() == 2) {
        return number_text(ends->front()) + "–" + number_text(ends->back());
    }
    if (const auto* name = value.find("name"); field.has_parts() && name != nullptr) {
        return number_text(*name);
    }
    return value.flag() != nullptr ? flag_text(*value.flag()) : number_text(value);
}

Value parse_reference(const Snapshot& content, const Field& field, const QString& text) {
    const auto& kind = *find_kind(field.refers_to);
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

Value parse_item(const Snapshot& content, const Field& field, const QString& text) {
    if (field.shape == Shape::whole || field.shape == Shape::decimal) {
        return parse_number_text(field, text);
    }
    if (field.shape == Shape::reference) {
        return parse_reference(content, field, text);
    }
    static const QRegularExpression two_ends(R"(^(-?[\d.,]+)\s*(?:[-–—;\s]|to)\s*(-?[\d.,].*)$)");
    if (const auto ends = two_ends.match(text); field.shape == Shape::range && ends.hasMatch()) {
        return Value::List{parse_number_text(field, ends.captured(1)),
                           parse_number_text(field, ends.captured(2))};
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
    return text.toStdString();
}

} // namespace

QString field_text(const Snapshot& content, const Field& field, const Value& value) {
    if (!field.is_list || value.list() == nullptr) {
        return item_text(content, field, value);
    }
    QStringList items;
    for (const auto& item : *value.list()) {
        items.push_back(item_text(content, field, item));
    }
    return items.join(", ");
}

std::optional<Value> parse_field_text(const Snapshot& content, const Field& field, const QString& text) {
    if (text.trimmed().isEmpty()) {
        return std::nullopt;
    }
    if (!field.is_list) {
        return parse_item(content, field, field.shape == Shape::text ? text : text.trimmed());
    }
    Value::List items;
    for (const auto& item : text.split(',')) {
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
            parts.push_back(field != nullptr ? translated(field->label) : to_qt(*key));
        } else {
            parts.push_back(QString::number(std::get<std::size_t>(step) + 1));
        }
    }
    return parts.join(" › ");
}

} // namespace creel
