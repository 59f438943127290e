#include "content/exchange/table/cells/quantity.h"

#include "content/exchange/table/cells/units.h"
#include "content/exchange/table/import_options.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace creel {
namespace {

/// Of digits with points and commas: the decimal mark that they show, `?` if either would do, or 0 for no
/// marks.
char shown_mark(std::string_view digits) {
    const auto last = digits.find_last_of(".,");
    if (last == std::string_view::npos) {
        return 0;
    }
    const char mark = digits[last];
    if (digits.find(mark) != last) {
        return mark == '.' ? ',' : '.';
    }
    const bool could_group = digits.find_first_of(".,") == last && last >= 1 && last <= 3 &&
                             digits.size() == last + 4 && digits.front() != '0';
    return could_group ? '?' : mark;
}

Message not_a_number() {
    return phrase("is not a number");
}

/// The decimal mark of these digits, or 0 if they have no marks.
tl::expected<char, Message> decimal_mark_of(const QString& digits, bool must_be_whole,
                                            const NumberStyle& style) {
    static const QRegularExpression spacers("[ '’]");
    const char shown = shown_mark(digits.toStdString());
    const char own = digits.contains(',') ? ',' : '.';
    const char other = own == ',' ? '.' : ',';
    if (shown != '?' || digits.contains(spacers)) {
        const char mark = shown == '?' ? own : shown;
        if (style.is_mark_stated && mark != 0 && mark != style.decimal_mark) {
            return tl::unexpected(Message(phrase("does not have the decimal mark that is given with %1"),
                                          {import_controls::decimal.name()}));
        }
        return mark;
    }
    if (style.decimal_mark != 0) {
        return style.decimal_mark;
    }
    if (must_be_whole && (!digits.endsWith(u"000") || style.nearby_mark == other)) {
        return other;
    }
    return tl::unexpected(
        Message(phrase("could be %1 or %2. Write it so, or say which mark is the decimal one with %3"),
                {QString(digits).remove(',').remove('.').toStdString(),
                 (QString(digits).replace(',', '.') + '0').toStdString(), import_controls::decimal.name()}));
}

/// With a point for the decimal mark, and nothing between the thousands.
tl::expected<QString, Message> plain_digits(const QString& digits, bool must_be_whole,
                                            const NumberStyle& style) {
    const auto found = decimal_mark_of(digits, must_be_whole, style);
    if (!found) {
        return tl::unexpected(found.error());
    }
    const char mark = *found;
    const auto at = mark == 0 ? -1 : digits.indexOf(mark);
    const auto whole = at < 0 ? digits : digits.left(at);
    const auto places = at < 0 ? QString() : digits.sliced(at + 1);
    static const QRegularExpression grouped(R"(^(\d*|[1-9]\d{0,2}([^\d])(\d{2,3}\2)*\d{3})$)");
    static const QRegularExpression not_digit(R"(\D)");
    if (!grouped.match(whole).hasMatch() || places.contains(not_digit) ||
        (style.typed && at >= 0 && mark == ',' && style.decimal_mark != ',')) {
        return tl::unexpected(not_a_number());
    }
    return QString(whole).remove(not_digit) + '.' + places;
}

/// Digits of any script, and one spelling for each space, minus and separator.
QString in_ascii(QString text) {
    for (auto& letter : text) {
        if (letter.isSpace()) {
            letter = ' ';
        } else if (letter.isDigit()) {
            letter = QChar('0' + letter.digitValue());
        } else if (letter == u'−' || letter.category() == QChar::Punctuation_Dash) {
            letter = '-';
        } else if (letter == u'．' || letter == u'٫') {
            letter = '.';
        }
    }
    return text.removeIf([](QChar letter) { return letter.category() == QChar::Other_Format; }).trimmed();
}

struct Amount {
    double number = 0;
    /// From another unit of weight, length or time, so that rounding is expected.
    bool converted = false;
};

tl::expected<Amount, Message> read_amount(const QString& text, const Field& field, const NumberStyle& style,
                                          bool is_rest = false) {
    static const QRegularExpression parts(
        R"(^([+-]?) ?(\p{Sc}|[x×](?=\d))? ?([+-]?)(\d(?:[\d.,]|[ '’](?=\d{3}(?!\d)))*|[.,]\d+)([eE][+-]?\d+)? ?([^\d]*?) *(\d.*)?$)");
    const auto match = parts.match(text);
    const auto sign = match.captured(1) + match.captured(3);
    const auto own_unit = match.hasCaptured(2) ? match.captured(2) + match.captured(6) : match.captured(6);
    const auto rest = match.captured(7);
    if (!match.hasMatch() || sign.size() > 1 || ((is_rest || !rest.isEmpty()) && !is_known_unit(own_unit)) ||
        (is_rest && !rest.isEmpty())) {
        return tl::unexpected(not_a_number());
    }
    // `$3` under `Price (thousands)` is still in thousands.
    const bool only_counts = !is_known_unit(own_unit) && unit_suits(own_unit, field);
    const auto& unit = only_counts ? style.unit : own_unit;
    const auto factor = unit_factor(unit, field);
    if (!factor) {
        return tl::unexpected(field.unit.empty()
                                  ? not_a_number()
                                  : Message(phrase("has the unit %1, which cannot be converted to %2"),
                                            {quoted_unit(unit), field.unit}));
    }
    return plain_digits(match.captured(4), holds_wholes(field) && *factor == 1, style)
        .and_then([&](const QString& digits) -> tl::expected<Amount, Message> {
            bool is_number = false;
            const Amount first{('0' + digits + '0' + match.captured(5)).toDouble(&is_number) * *factor,
                               *factor != 1 && !field.unit.empty()};
            auto more = rest.isEmpty() ? Amount() : read_amount(rest, field, style, true);
            if (!is_number || !more) {
                return tl::unexpected(not_a_number());
            }
            return Amount{(first.number + more->number) * (sign == u"-" ? -1 : 1),
                          first.converted || more->converted};
        });
}

/// Rounding may drop the tail of a number, but not make another number of it.
tl::expected<Quantity, Message> rounded_amount(const Amount& amount, Decimal nearest, const Field& field) {
    // The nearest thousandth of a pound is the best that a few grams can be given.
    const double leeway = amount.converted && !holds_wholes(field) ? 0.5 : 0.01;
    if (std::abs(amount.number) < 1e12 &&
        std::abs(nearest.to_double() - amount.number) > std::abs(amount.number) * leeway) {
        return tl::unexpected(Message(
            phrase("would be rounded to %1, which is too far off. Write a number that the field can hold"),
            {nearest}));
    }
    return Quantity{nearest, !amount.converted};
}

} // namespace

tl::expected<Quantity, Message> read_quantity(const QString& text, const Field& field,
                                              const NumberStyle& style) {
    constexpr qsizetype longest = 200;
    if (text.size() > longest) {
        return tl::unexpected(not_a_number());
    }
    if (style.unit.isEmpty() && (style.decimal_mark == '.' || !text.contains('.'))) {
        if (const auto plain = parse_decimal(text.toStdString()); plain && plain->exact) {
            return Quantity{plain->value};
        }
    }
    return read_amount(in_ascii(text), field, style)
        .and_then([&](const Amount& amount) -> tl::expected<Quantity, Message> {
            // Fewer digits than a double has, which drops the noise of its binary form.
            const auto digits = QString::number(amount.number, 'g', 14);
            const auto parsed = parse_decimal(digits.toStdString());
            if (!parsed) {
                return tl::unexpected(not_a_number());
            }
            if (amount.converted) {
                return rounded_amount(
                    amount, holds_wholes(field) ? Decimal::nearest(std::round(amount.number)) : parsed->value,
                    field);
            }
            const bool stays_exact = style.typed || field.shape == Shape::chance || holds_wholes(field) ||
                                     std::abs(amount.number) > 1e12;
            const bool is_noise = std::abs(amount.number - parsed->value.to_double()) < 1e-12;
            if (parsed->exact || (is_noise && field.shape != Shape::chance)) {
                return Quantity{parsed->value};
            }
            return stays_exact ? Quantity{Value(digits.toDouble())}
                               : rounded_amount(amount, parsed->value, field);
        });
}

bool holds_numbers(const Field& field) {
    return !field.is_list && !field.is_dictionary &&
           (field.shape == Shape::whole || field.shape == Shape::decimal || field.shape == Shape::range ||
            field.shape == Shape::chance || field.shape == Shape::scaled);
}

bool reads_two_ways(std::string_view number) {
    return shown_mark(number.substr(number.starts_with('-') ? 1 : 0)) == '?';
}

void MarkEvidence::take(std::string_view text) {
    // In the ranges `[0,40]` and `0..40`, the marks are no part of a number.
    if (text.find_first_of("[(") != std::string_view::npos || text.find("..") != std::string_view::npos) {
        return;
    }
    constexpr std::string_view digits = "0123456789";
    for (auto first = text.find_first_of(digits); first != std::string_view::npos;
         first = text.find_first_of(digits)) {
        auto number = text.substr(first, text.find_first_not_of("0123456789.,", first) - first);
        text.remove_prefix(first + number.size());
        number = number.substr(0, number.find_last_of(digits) + 1);
        const char shown = shown_mark(number);
        const bool has_comma = number.find(',') != std::string_view::npos;
        point = point || shown == '.';
        comma = comma || shown == ',';
        may_group = may_group || (shown == '?' && (has_comma || number.ends_with('0')));
        has_doubtful_point = has_doubtful_point || (shown == '?' && !has_comma);
    }
}

char MarkEvidence::mark() const {
    if (point == comma) {
        return 0;
    }
    return point ? '.' : ',';
}

} // namespace creel
