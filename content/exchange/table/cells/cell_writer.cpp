#include "content/exchange/table/cells/cell_writer.h"

#include "content/model/json/json_writer.h"

#include <QRegularExpression>

namespace creel {
namespace {

/// Control characters, those that XML lacks, and what xlsx takes for an escape.
const QRegularExpression& fragile_text() {
    static const QRegularExpression fragile(
        R"([\x00-\x08\x0B-\x1F\x7F\x{FFFE}\x{FFFF}]|_(?=x[0-9A-Fa-f]{4}_))");
    return fragile;
}

QString spelled_field(const Field& field, const Value& value);

QString spelled_leaf(const Value& value) {
    if (const auto* flag = value.flag()) {
        return *flag ? "yes" : "no";
    }
    if (const auto* number = value.number()) {
        // Nobody takes 1.1250 for a thousand and more.
        return from_utf8(number->digits) + (reads_two_ways(number->digits) ? "0" : "");
    }
    return value.text() != nullptr ? from_utf8(*value.text()) : QString();
}

/// Brackets keep the fields of an inner group apart from those around it.
QString spelled_part(const Field& field, const Value& value) {
    const auto text = spelled_field(field, value);
    return field.has_parts() && !field.is_list ? '(' + text + ')' : text;
}

QString spelled_item(const Field& field, const Value& value) {
    QStringList parts;
    if (const auto* ends = value.list()) {
        for (const auto& end : *ends) {
            parts << spelled_leaf(end);
        }
        // With a hyphen, a spreadsheet would make a date of the range.
        return parts.join(field.shape == Shape::range ? "–" : ", ");
    }
    if (value.object() == nullptr) {
        return spelled_leaf(value);
    }
    for (const auto& [key, part] : *value.object()) {
        const auto* own = field.has_parts() ? field.table().find(key) : nullptr;
        parts << (own != nullptr ? from_utf8(key) + ": " + spelled_part(*own, part)
                                 : spelled_leaf(part) +
                                       (key == "base" ? QString() : '/' + from_utf8(key).section('_', 1)));
    }
    return parts.join(field.has_parts() ? "; " : " + ");
}

QString spelled_field(const Field& field, const Value& value) {
    QStringList items;
    if (field.is_dictionary && value.object() != nullptr) {
        for (const auto& [key, entry] : *value.object()) {
            items << from_utf8(key) + ": " + spelled_item(field, entry);
        }
        return items.join(field.style == TextStyle::paragraph ? "\n" : ", ");
    }
    if (!field.is_list || value.list() == nullptr) {
        return spelled_item(field, value);
    }
    for (const auto& item : *value.list()) {
        items << spelled_item(field, item);
    }
    const bool takes_lines =
        field.has_parts() || (field.shape == Shape::text && field.style != TextStyle::id);
    return items.join(takes_lines ? "\n" : field.shape == Shape::cell ? "; " : ", ");
}

} // namespace

CellText cell_for(const Field& field, const Value& value, CellReader& reader) {
    const auto unit = ShownUnit::of(reader.names().content(), field.unit);
    const auto text = spelled_field(field, unit.shown_exactly(value));
    const auto back = reader.read(field, text, in_shown_unit({}, unit));
    // In a project that lacks the record, this id would read as no reference at all.
    const bool is_none = field.shape == Shape::reference && text == u"none";
    if (is_none || back.fault || back.exact || back.value != value || text.contains(fragile_text())) {
        return exact_cell(value);
    }
    return {text.toStdString(), value.decimal().has_value()};
}

NumberStyle in_shown_unit(NumberStyle style, const ShownUnit& unit) {
    style.unit = unit.converts() ? unit.name.english : "";
    return style;
}

CellText exact_cell(const Value& value) {
    static const QRegularExpression indents("\n *");
    const auto json = from_utf8(write_json(value)).remove(indents);
    QString safe;
    qsizetype copied = 0;
    for (const auto& match : fragile_text().globalMatch(json)) {
        safe += json.sliced(copied, match.capturedStart() - copied) +
                QString::asprintf("\\u%04x", static_cast<unsigned>(match.captured().at(0).unicode()));
        copied = match.capturedEnd();
    }
    return {std::string(exact_mark) + (safe + json.sliced(copied)).toStdString()};
}

} // namespace creel
