#include "content/exchange/table/formats/number_format.h"

#include "content/exchange/table/cells/units.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace creel {
namespace {

/// What a piece of a code prints.
QString printed_text(const QString& code) {
    static const QRegularExpression piece(
        R"re("([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|(.))re");
    // A spreadsheet's own currencies, which only look like units.
    static const QStringList currencies{"Ft", "K", "KM", "kn", "S", "SEK"};
    QString text;
    for (const auto& match : piece.globalMatch(code)) {
        const auto symbol = match.captured(3);
        const bool counts = symbol == currency_in(symbol) || is_known_unit(symbol);
        text += match.captured(1) + match.captured(2) + match.captured(4) +
                (counts && !currencies.contains(symbol) ? symbol : QString());
    }
    return text;
}

/// The same, less currencies and the signs that dress a negative number.
QString printed_words(const QString& code) {
    static const QRegularExpression dressing(R"([\p{Sc}()+\-−@])");
    return printed_text(code).remove(dressing).simplified();
}

/// With a space for each letter that is printed as it stands, or is in brackets.
QString only_codes(QString code) {
    static const QRegularExpression literal(R"("[^"]*"|\[[^\]]*\]|[\\_*].)");
    for (const auto& match : literal.globalMatch(QString(code))) {
        code.replace(match.capturedStart(), match.capturedLength(), QString(match.capturedLength(), ' '));
    }
    return code;
}

} // namespace

NumberFormat::NumberFormat(const QString& code) {
    constexpr qsizetype most_sections = 3;
    const auto parts = only_codes(code.left(255)).split(';').mid(0, most_sections);
    for (qsizetype first = 0; const auto& part : parts) {
        sections_.push_back(section_of(code.mid(first, part.size())));
        first += part.size() + 1;
    }
    // Without conditions, the others only dress negative numbers and zero.
    sections_.resize(sections_.front().comparison.isEmpty() ? 1 : sections_.size());
}

NumberFormat NumberFormat::built_in(int id) {
    const bool is_date =
        (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58);
    return NumberFormat(is_date ? "d" : id == 9 || id == 10 ? "0%" : "");
}

NumberFormat::Section NumberFormat::section_of(const QString& code) {
    constexpr auto any_case = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression condition(R"(\[([<>=]{1,2})\s*(-?[\d.]+)\])");
    static const QRegularExpression figures(R"((?:general|[0#?](?:[0#?.,/ \d]*[0#?\d])?(?:e[+-]0+)?)\.?(,*))",
                                            any_case);
    static const QRegularExpression date(R"(^[^0#?]*[dmyhs])", any_case);
    static const QRegularExpression elapsed(R"(\[(h+|m+|s+)\])", any_case);
    static const QRegularExpression zeros("^00+$");
    const auto codes = only_codes(code);
    const auto limit = condition.match(code);
    const auto number = figures.match(codes);
    Section section{.comparison = limit.captured(1),
                    .bound = limit.captured(2).toDouble(),
                    .least_digits = code.contains(zeros) ? code.size() : 0,
                    .type =
                        codes.contains(date) || code.contains(elapsed) ? CellType::date : CellType::number};
    if (section.type == CellType::date || !number.hasMatch()) {
        return section;
    }
    const auto before = printed_words(code.left(number.capturedStart()));
    const auto after = printed_words(code.sliced(number.capturedEnd()));
    section.unit = after.isEmpty() && is_known_unit(before) ? before : after;
    section.scale = codes.contains('%') ? 100 : 1;
    // Each comma after the figures shows the number in thousands.
    const auto commas = number.capturedLength(1);
    if (is_known_unit(section.unit)) {
        section.scale /= std::pow(1000.0, static_cast<double>(commas));
    } else if (commas > 0) {
        section.type = CellType::scaled;
    }
    section.unit = section.unit.isEmpty() ? currency_in(printed_text(code)) : section.unit;
    return section;
}

std::pair<QString, CellType> NumberFormat::cell_for(double number) const {
    const auto found = std::ranges::find_if(sections_, [number](const Section& section) {
        return section.comparison.isEmpty() || section.comparison.contains(number < section.bound   ? '<'
                                                                           : number > section.bound ? '>'
                                                                                                    : '=');
    });
    const auto& section = found != sections_.end() ? *found : sections_.back();
    // With the fifteen digits that a spreadsheet shows, so that 0.1 + 0.2 is 0.3.
    auto text = QString::number(number * section.scale, 'g', 15);
    if (number >= 0 && number == std::floor(number)) {
        text = text.rightJustified(section.least_digits, '0');
    }
    if (!section.unit.isEmpty()) {
        text += section.unit == u"%" ? section.unit : ' ' + section.unit;
    }
    return {text, section.type};
}

} // namespace creel
