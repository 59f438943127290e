#include "content/exchange/table/cells/cell_reader.h"

#include "content/exchange/table/cells/units.h"
#include "content/exchange/table/formats/sheet.h"
#include "content/model/id.h"
#include "content/model/json/json_reader.h"
#include "content/model/values/scaled.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace creel {
namespace {

bool is_spreadsheet_error(const QString& text) {
    static const QRegularExpression error(
        R"(^(#(N/A|NV|N/D|Н/Д|GETTING_DATA|#{3,}|DIV/0!|[\p{Lu}¡¿/0]{3,12}[!?])|Err:\d{3})$)");
    return (text.startsWith('#') || text.startsWith(u"Err:")) && error.match(text).hasMatch();
}

QStringList items_of(const QString& text, const QRegularExpression& between) {
    QStringList items;
    for (const auto& item : text.split(between)) {
        if (!item.trimmed().isEmpty()) {
            items << item.trimmed();
        }
    }
    return items;
}

const QRegularExpression& between_items() {
    static const QRegularExpression marks("[,;|\n，、]");
    return marks;
}

QString without_brackets(const QString& text) {
    const bool is_wrapped =
        (text.startsWith('[') && text.endsWith(']')) || (text.startsWith('(') && text.endsWith(')'));
    return is_wrapped ? text.sliced(1, text.size() - 2).trimmed() : text;
}

/// Adds the pieces after `piece` to the text while a bracket is open, and moves `piece` to the last of them.
QString up_to_closing_bracket(QString text, QStringList::const_iterator& piece,
                              QStringList::const_iterator end) {
    auto open = text.count('(') - text.count(')');
    while (open > 0 && std::next(piece) != end) {
        text += ';' + *++piece;
        open += piece->count('(') - piece->count(')');
    }
    return text.trimmed();
}

/// As `folded_words`, but `+X` and `−X` stay apart.
QString signed_words(const QString& text) {
    const auto start = text.trimmed().left(1).normalized(QString::NormalizationForm_KC);
    const bool is_minus =
        start == u"−" || (!start.isEmpty() && start.front().category() == QChar::Punctuation_Dash);
    const auto words = folded_words(text);
    return words.isEmpty() ? words : (is_minus ? "-" : start == u"+" ? "+" : "") + words;
}

Value colour_in(const QString& text) {
    static const QRegularExpression hex("^(?:#|0x)?([0-9a-f]{6})$|^#([0-9a-f])([0-9a-f])([0-9a-f])$");
    auto lower = text.toLower();
    return (lower.contains(hex) ? lower.replace(hex, lower.size() == 4 ? R"(#\2\2\3\3\4\4)" : R"(#\1)")
                                : text)
        .toStdString();
}

CellValue exact_value(const QString& json) {
    if (json.isEmpty()) {
        return {.exact = true};
    }
    auto document = read_json(json.toStdString());
    if (!document) {
        return {.fault = Message(phrase("is not JSON: %1"), {document.error().message})};
    }
    return {.value = std::move(document->root), .exact = true};
}

} // namespace

CellValue CellReader::read(const Field& field, const QString& text, const NumberStyle& style) {
    style_ = style;
    result_ = {};
    const auto tidy = tidied_text(text);
    if (tidy.isEmpty() || (!style.typed && means_nothing(field, tidy))) {
        return {};
    }
    if (!style.typed && tidy.startsWith(from_utf8(exact_mark))) {
        return exact_value(text.trimmed().mid(std::ssize(exact_mark)));
    }
    const bool keeps_spaces = style.typed && field.shape == Shape::text;
    auto value = !style.typed && is_spreadsheet_error(tidy)
                     ? refuse(tidy, phrase("is a spreadsheet's error. Mend its formula"))
                     : whole_field(field, keeps_spaces ? text : tidy);
    result_.value = std::move(value);
    return std::move(result_);
}

CellValue CellReader::read_number(const Field& field, const QString& text, const NumberStyle& style) {
    auto one = field;
    one.shape = field.shape == Shape::range  ? Shape::decimal
                : field.shape == Shape::cell ? Shape::whole
                                             : field.shape;
    one.is_list = false;
    one.is_dictionary = false;
    return read(one, text, style);
}

Value CellReader::refuse(const QString& text, Message fault) {
    if (!result_.fault) {
        result_.fault = std::move(fault);
    }
    return text.toStdString();
}

bool CellReader::means_nothing(const Field& field, const QString& text) {
    static const auto blanks = QStringLiteral("- – — none n/a").split(' ');
    const bool names_things =
        field.shape == Shape::reference || !field.choices.empty() || field.is_dictionary;
    return names_things && blanks.contains(text, Qt::CaseInsensitive) &&
           std::ranges::none_of(field.choices,
                                [&](const Choice& own) { return is_called(text, own.key, own.label); }) &&
           (field.refers_to.empty() || records_called(field.refers_to, text).empty());
}

bool CellReader::is_called(const QString& text, std::string_view key, Phrase label) const {
    const auto words = signed_words(text);
    return !words.isEmpty() &&
           (words == signed_words(from_utf8(key)) || words == signed_words(label.english) ||
            (translate_ && words == signed_words(from_utf8(translate_(label)))));
}

Value CellReader::whole_field(const Field& field, const QString& text) {
    const auto is_mark = [](QChar letter) { return QStringView(u",;|\n，、").contains(letter); };
    if ((field.is_list || field.is_dictionary || field.has_parts()) &&
        std::cmp_greater(std::ranges::count_if(text, is_mark), table_limits::items_in_cell)) {
        return refuse(text,
                      {phrase("has more than %1 items, which is the limit"), {table_limits::items_in_cell}});
    }
    if (field.is_dictionary) {
        return dictionary(field, text);
    }
    return field.is_list ? list(field, text) : item(field, text);
}

Value CellReader::item(const Field& field, const QString& text) {
    switch (field.shape) {
    case Shape::whole:
    case Shape::decimal:
    case Shape::chance:
        return number(field, text);
    case Shape::range:
        return range(field, text);
    case Shape::cell:
        return cell(field, text);
    case Shape::scaled:
        return scaled(field, text);
    case Shape::flag:
        return flag(text);
    case Shape::choice:
    case Shape::choice_or_reference:
        return choice(field, text);
    case Shape::reference:
        return reference(field.refers_to, text);
    case Shape::group:
    case Shape::overrides:
        return group(field, text);
    case Shape::colour:
        return colour_in(text);
    case Shape::dice:
        return text.toLower().remove(' ').replace(u'−', '-').toStdString();
    case Shape::raw:
        return refuse(text, {phrase("must start with %1, as an export writes it"), {exact_mark}});
    case Shape::text:
        break;
    }
    return text.toStdString();
}

Value CellReader::number(const Field& field, const QString& text) {
    const auto unit = translate_ && !field.unit.empty() ? from_utf8(translate_(field.unit)) : QString();
    auto quantity = read_quantity(!unit.isEmpty() && text.endsWith(' ' + unit)
                                      ? text.chopped(unit.size()) + field.unit.english
                                      : text.trimmed(),
                                  field, style_);
    if (!quantity) {
        return refuse(text, quantity.error());
    }
    result_.rounded = result_.rounded || quantity->rounded;
    return std::move(quantity->number);
}

Value CellReader::range(const Field& field, const QString& text) {
    constexpr auto any_case =
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;
    static const QRegularExpression from(
        R"(^(?:(?:>=?|≥|over|from)\s*(\d[\d.,]*[^\d]*)|(\d[\d.,]*[^\d+]*)\+\s*([^\d]*))$)", any_case);
    static const QRegularExpression up_to(R"(^(?:<=?|≤|under|up to)\s*(\d.*)$)", any_case);
    static const QRegularExpression joined(
        R"(^(?:from\s+)?([-−]?\.?\d.*?)\s*(?:[\p{Pd}−~～;…]+|\.{2,3}|to(?![a-z])|bis|,\s)\s*([-−]?\.?\d.*)$)",
        any_case);
    static const QRegularExpression spaced(R"(^([-−]?[\d.,]+) +([-−]?[\d.,]+[^\d]*)$)");
    static const QRegularExpression bracketed(R"(^([-−]?[\d.]+),([-−]?[\d.]+)$)");
    static const QRegularExpression last_unit(R"([^\d.,\s][^\d]*$)");
    const auto bare = without_brackets(text).left(200);
    if (const auto open = from.match(bare); open.hasMatch()) {
        return Value::List{number(field, open.captured(1) + open.captured(2) + open.captured(3)),
                           field.bounds.max};
    }
    if (const auto open = up_to.match(bare); open.hasMatch()) {
        return Value::List{std::max(field.bounds.min, Decimal()), number(field, open.captured(1))};
    }
    auto ends = joined.match(bare);
    ends = ends.hasMatch() ? ends : (bare == text ? spaced : bracketed).match(bare);
    if (!ends.hasMatch() || text.size() > 200) {
        static const QRegularExpression date(
            R"(^\d+[-. ]+\p{L}{3,}$|^\p{L}{3,}[-. ]+\d+$|^\d+[/.]\d+[/.]\d+$)");
        return refuse(
            text,
            date.match(text).hasMatch() && !is_known_unit(last_unit.match(text).captured())
                ? phrase(
                      "is not a range. If the spreadsheet made a date of it, format the column as text and type it again")
                : phrase("is not a range, such as 0–40"));
    }
    const auto low = ends.captured(1);
    const auto high = ends.captured(2);
    return Value::List{
        number(field, low.contains(last_unit) ? low : low + ' ' + last_unit.match(high).captured()),
        number(field, high.contains(last_unit) ? high : high + ' ' + last_unit.match(low).captured())};
}

Value CellReader::cell(const Field& field, const QString& text) {
    static const QRegularExpression two_wholes(R"(^([-−]?\d+)\s*[,;\s]\s*([-−]?\d+)$)");
    const auto pair = two_wholes.match(without_brackets(text));
    return pair.hasMatch() ? Value::List{number(field, pair.captured(1)), number(field, pair.captured(2))}
                           : refuse(text, phrase("is not a cell: two whole numbers, such as 3, 4"));
}

/// `2 + 0.1/level + 0.5/luck`.
Value CellReader::scaled(const Field& field, const QString& text) {
    if (!text.contains('/')) {
        return number(field, text);
    }
    auto rate = field;
    rate.shape = Shape::decimal;
    Value parts = Value::Object{};
    for (const auto& term : text.split('+', Qt::SkipEmptyParts)) {
        const auto per = folded_words(term.section('/', 1));
        const auto* part = std::ranges::find_if(scaled_parts, [&per](const auto& known) {
            const auto word = from_utf8(known.first).section('_', 1);
            return per == word ||
                   per == folded_words(QCoreApplication::translate("EffectWords", qPrintable(word)));
        });
        if (part == scaled_parts.end() || parts.find(part->first) != nullptr) {
            return refuse(text, phrase("is not a number, or a sum such as 2 + 0.5/level + 1/luck"));
        }
        parts[part->first] = number(rate, term.section('/', 0, 0));
    }
    return parts;
}

Value CellReader::flag(const QString& text) {
    static const auto yes =
        QStringLiteral(
            "true yes y t x 1 1.0 on ✓ ✔ ✔️ ☑ ✅ [x] wahr ja vrai oui verdadero sí si vero sim verdadeiro waar prawda tak истина да")
            .split(' ');
    static const auto no =
        QStringLiteral(
            "false no n f 0 0.0 off - – — ✗ ✘ ☐ ❌ falsch nein faux non falso não onwaar nee fałsz nie ложь нет")
            .split(' ');
    const auto word = text.toLower();
    if (yes.contains(word) || word == QCoreApplication::translate("FieldText", "Yes").toLower()) {
        return true;
    }
    if (no.contains(word) || word == QCoreApplication::translate("FieldText", "No").toLower()) {
        return false;
    }
    return refuse(text, phrase("is neither yes nor no"));
}

Value CellReader::choice(const Field& field, const QString& text) {
    const auto key = text.toStdString();
    if (std::ranges::count(field.choices, key, &Choice::key) > 0) {
        return key;
    }
    for (const auto& own : field.choices) {
        if (is_called(text, own.key, own.label)) {
            return own.key;
        }
    }
    for (const auto& [prefix, kind, rules_version] : field.id_prefixes) {
        if (text.startsWith(from_utf8(prefix), Qt::CaseInsensitive)) {
            const auto name = text.sliced(std::ssize(prefix)).trimmed();
            return std::string(prefix).append(kind.empty() ? name.toStdString() : reference(kind, name));
        }
    }
    // A bare name is taken for one of the first kind that has it.
    for (const auto& [prefix, kind, rules_version] : field.id_prefixes) {
        if (!kind.empty() && !records_called(kind, text).empty()) {
            return std::string(prefix).append(reference(kind, text));
        }
    }
    return key;
}

/// `bait: worm; weight: 2`. The first field may go without its key, as in `worm`. An inner group is in
/// brackets: `id: tide; on: (event: beat; count: 3)`.
Value CellReader::group(const Field& field, const QString& text) {
    const auto fields = field.table().fields;
    Value parts = Value::Object{};
    const auto pieces = text.split(';');
    for (auto piece = pieces.begin(); piece != pieces.end(); ++piece) {
        const auto part = piece->trimmed();
        if (part.isEmpty()) {
            continue;
        }
        const auto key = part.section(':', 0, 0);
        const auto named = std::ranges::find_if(
            fields, [&](const Field& own) { return is_called(key, own.key, own.label); });
        const bool has_key = part.contains(':');
        const auto own = has_key ? named : fields.begin();
        if (own == fields.end() || parts.find(own->key) != nullptr || (!has_key && part.contains(','))) {
            return refuse(text,
                          {phrase("must have a line for each item, with its fields as in \"%1: …; %2: …\""),
                           {fields.front().key, fields.back().key}});
        }
        auto value = has_key ? part.section(':', 1).trimmed() : part;
        if ((own->has_parts() || own->is_dictionary) && value.startsWith('(')) {
            value = without_brackets(up_to_closing_bracket(value, piece, pieces.end()));
        }
        parts[own->key] = whole_field(*own, value);
    }
    return parts;
}

/// A name may have commas of its own, so the longest run of pieces that names a record is one item.
QStringList CellReader::split_references(const Field& field, const QString& text) {
    constexpr qsizetype most_pieces = 4;
    const auto pieces = items_of(without_brackets(text), between_items());
    const auto is_id = [&](const QString& piece) {
        return names_.has(*find_kind(field.refers_to), piece.toStdString());
    };
    QStringList items;
    for (qsizetype first = 0; first < pieces.size();) {
        auto count = std::min(most_pieces, pieces.size() - first);
        while (count > 1 &&
               (std::ranges::all_of(pieces.sliced(first, count), is_id) ||
                names_.named(*find_kind(field.refers_to), pieces.sliced(first, count).join(", ").remove('"'))
                    .empty())) {
            --count;
        }
        const auto name = pieces.sliced(first, count).join(", ");
        items << (name.size() > 2 && name.startsWith('"') && name.endsWith('"')
                      ? name.sliced(1, name.size() - 2)
                      : name);
        first += count;
    }
    return items;
}

Value CellReader::list(const Field& field, const QString& text) {
    static const QRegularExpression lines("\n");
    static const QRegularExpression lines_or_pipes("[\n|]");
    static const QRegularExpression between_cells(R"([;|\n]|(?<=[\])]),)");
    QStringList texts;
    if (field.shape == Shape::reference) {
        texts = split_references(field, text);
    } else if (field.has_parts()) {
        texts = items_of(text, text.contains(':') ? lines_or_pipes : between_items());
    } else if (field.shape == Shape::cell) {
        texts = items_of(text, between_cells);
    } else if (field.shape == Shape::text && text.contains('\n')) {
        texts = items_of(text, lines);
    } else {
        // Sentences have commas of their own.
        texts = items_of(text, field.style == TextStyle::paragraph ? lines_or_pipes : between_items());
    }
    Value::List items;
    for (const auto& one : texts) {
        items.push_back(item(field, one));
    }
    return as_written(field, std::move(items));
}

/// `Bass: 2, Pike: 3`.
Value CellReader::dictionary(const Field& field, const QString& text) {
    static const QRegularExpression entry(
        R"(\G[\s,;|]*+([^\n]{1,200}?)\s*[:=]\s*((?:[^,;|\n]|(?<=\d),(?=\d++(?:[,;|\n]|$)))++))");
    static const QRegularExpression line(R"(\G\s*+([^\n:]{1,200}):([^\n]*+))");
    Value entries = Value::Object{};
    qsizetype read = 0;
    for (const auto& match : (field.style == TextStyle::paragraph ? line : entry).globalMatch(text)) {
        const auto key = field.keys_refer_to.empty() ? match.captured(1).toStdString()
                                                     : reference(field.keys_refer_to, match.captured(1));
        if (entries.find(key) != nullptr) {
            return refuse(text, {phrase("names %1 twice"), {in_quotes(key)}});
        }
        entries[key] = item(field, match.captured(2).trimmed());
        read = match.capturedEnd();
    }
    return items_of(text.sliced(read), between_items()).isEmpty()
               ? entries
               : refuse(text, phrase("must be pairs, such as \"bass: 2, pike: 3\""));
}

std::vector<std::string> CellReader::records_called(std::string_view kind_key, const QString& text) {
    const auto& kind = *find_kind(kind_key);
    if (names_.has(kind, text.toStdString())) {
        return {text.toStdString()};
    }
    if (auto successor = names_.successor(kind, text.toStdString())) {
        return {std::move(*successor)};
    }
    auto ids = names_.named(kind, text);
    const auto made = ids.empty() ? id_for_name(text, kind) : std::string();
    if (const auto id = names_.successor(kind, made).value_or(made); names_.has(kind, id)) {
        ids.push_back(id);
    }
    return ids;
}

std::string CellReader::reference(std::string_view kind_key, const QString& text) {
    const auto ids = records_called(kind_key, text);
    if (ids.size() > 1) {
        refuse(text, {phrase("could mean %1. Give the id"), {listed({ids.begin(), ids.end()})}});
    }
    if (!ids.empty()) {
        return ids.front();
    }
    // The id that a later import of that record would give it.
    return style_.typed || !id_fault(text.toStdString()) ? text.toStdString()
                                                         : id_for_name(text, *find_kind(kind_key));
}

} // namespace creel
