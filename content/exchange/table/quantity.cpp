#include "content/exchange/table/quantity.h"

#include "content/exchange/table/record_names.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>

namespace creel {
namespace {

struct Unit {
    /// Units of one measure convert into each other.
    char measure = 0;
    double size = 1;
    std::string_view spellings;
};

constexpr double pound = 453.59237;
constexpr double foot = 0.3048;
constexpr std::array known_units{Unit{'w', pound, "lb lbs pound pounds"},
                                 Unit{'w', pound / 16, "oz ounce ounces"},
                                 Unit{'w', 1000, "kg kgs kilo kilos kilogram kilograms кг"},
                                 Unit{'w', 1, "g gr gram grams г"},
                                 Unit{'l', foot, "ft foot feet ' ′"},
                                 Unit{'l', foot / 12, "in inch inches \" ″"},
                                 Unit{'l', foot * 3, "yd yard yards"},
                                 Unit{'l', foot * 6, "fathom fathoms"},
                                 Unit{'l', 1, "m metre metres meter meters м"},
                                 Unit{'l', 0.01, "cm"},
                                 Unit{'l', 1000, "km"},
                                 Unit{'t', 1, "ms msec millisecond milliseconds"},
                                 Unit{'t', 1000, "s sec secs second seconds"},
                                 Unit{'t', 60'000, "min mins minute minutes"},
                                 Unit{'t', 3'600'000, "h hr hour hours"},
                                 Unit{'v', foot, "ft/s"},
                                 Unit{'v', 1, "m/s"},
                                 Unit{'%', 1, "% percent pct"},
                                 Unit{'x', 1, "× x times"}};

const Unit* find_unit(QString name) {
    static const auto by_spelling = [] {
        QHash<QString, const Unit*> all;
        for (const auto& unit : known_units) {
            for (const auto& spelling : from_utf8(unit.spellings).split(' ')) {
                all[spelling] = &unit;
            }
        }
        return all;
    }();
    name = name.trimmed().toLower();
    return by_spelling.value(name.endsWith('.') ? name.chopped(1) : name);
}

bool holds_wholes(const Field& field) {
    return field.shape == Shape::whole || field.shape == Shape::cell || field.shape == Shape::scaled;
}

/// What a number in this unit is multiplied by.
std::optional<double> unit_factor(const QString& name, const Field& field) {
    if (name.isEmpty()) {
        return 1;
    }
    const auto* own = find_unit(field.unit.english);
    const auto* given = find_unit(name);
    if (own != nullptr) {
        return given != nullptr && given->measure == own->measure ? std::optional(given->size / own->size)
                                                                  : std::nullopt;
    }
    if (given != nullptr && given->measure == '%' && !holds_wholes(field)) {
        return 0.01;
    }
    // A word that only says what is counted.
    static const auto counters = QStringLiteral("pt pts gold coin coins gp usd eur gbp chf x").split(' ');
    const auto word = folded_words(name);
    const auto is_word = [&word](std::string_view other) {
        const auto folded = folded_words(from_utf8(other));
        return !word.isEmpty() && (folded == word || folded == word + 's');
    };
    const bool only_counts = (name.size() == 1 && name.front().category() == QChar::Symbol_Currency) ||
                             counters.contains(word) || is_word(field.unit.english) ||
                             is_word(field.label.english) || is_word(field.key);
    return only_counts ? std::optional(1.0) : std::nullopt;
}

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

/// With a point for the decimal mark, and nothing between the thousands.
tl::expected<QString, Message> plain_digits(const QString& digits, const Field& field,
                                            const NumberStyle& style) {
    static const QRegularExpression spacers("[ '’]");
    const bool is_spaced = digits.contains(spacers);
    char mark = shown_mark(digits.toStdString());
    if (mark == '?' && is_spaced) {
        mark = digits.contains(',') ? ',' : '.';
    } else if (mark == '?' && style.decimal_mark == 0 && holds_wholes(field)) {
        mark = digits.contains(',') ? '.' : ',';
    } else if (mark == '?') {
        mark = style.decimal_mark;
        if (mark == 0) {
            return tl::unexpected(
                Message(phrase("could be %1 or %2. Write it so, or say which mark is the decimal one"),
                        {QString(digits).remove(',').remove('.').toStdString(),
                         (QString(digits).replace(',', '.') + '0').toStdString()}));
        }
    }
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
    const auto& unit = own_unit.isEmpty() ? style.unit : own_unit;
    const auto factor = unit_factor(unit, field);
    if (!factor) {
        return tl::unexpected(field.unit.empty()
                                  ? not_a_number()
                                  : Message(phrase("has the unit %1, which cannot be converted to %2"),
                                            {in_quotes(unit.toStdString()), field.unit}));
    }
    return plain_digits(match.captured(4), field, style)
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
                return Quantity{holds_wholes(field) ? Decimal::nearest(std::round(amount.number))
                                                    : parsed->value};
            }
            const bool stays_exact = style.typed || field.shape == Shape::chance || holds_wholes(field) ||
                                     std::abs(amount.number) > 1e12;
            const bool is_noise = std::abs(amount.number - parsed->value.to_double()) < 1e-12;
            if (parsed->exact || (is_noise && field.shape != Shape::chance)) {
                return Quantity{parsed->value};
            }
            return stays_exact ? Quantity{Value(digits.toDouble())} : Quantity{parsed->value, true};
        });
}

bool holds_numbers(const Field& field) {
    return !field.is_list && !field.is_dictionary &&
           (field.shape == Shape::whole || field.shape == Shape::decimal || field.shape == Shape::range ||
            field.shape == Shape::chance || field.shape == Shape::scaled);
}

bool is_known_unit(const QString& unit) {
    return find_unit(unit) != nullptr;
}

bool unit_suits(const QString& unit, const Field& field) {
    return unit_factor(unit, field).has_value();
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
        doubtful_point = doubtful_point || (shown == '?' && !has_comma);
        doubtful_comma = doubtful_comma || (shown == '?' && has_comma);
    }
}

char MarkEvidence::mark() const {
    if (point == comma) {
        return 0;
    }
    return point ? '.' : ',';
}

} // namespace creel
