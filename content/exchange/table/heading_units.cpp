#include "content/exchange/table/heading_units.h"

#include "content/exchange/table/units.h"

#include <QRegularExpression>

namespace creel {
namespace {

const QRegularExpression& bracketed() {
    static const QRegularExpression brackets(R"([(\[{【]([^()\[\]{}【】]*)[)\]}】])");
    return brackets;
}

/// What is in brackets, less the remarks that leave a number's meaning alone.
QString unit_in_brackets(const QString& heading, bool min_is_unit) {
    static const QRegularExpression remark(
        R"(\bin\s|\b(max|minimum|maximum|avg|average|mean|approx|typical|usual|base|each|optional|required|int|integer|float|number|decimal|n/a)\b\.?|[,;:*?]|\d[\d.]*\s*(?:[–-]|to|\.\.)\s*\d[\d.]*|^[\s\p{Pd}]+$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression min(R"((?<!/)\bmin\b\.?)", QRegularExpression::CaseInsensitiveOption);
    QStringList units;
    for (const auto& match : bracketed().globalMatch(heading)) {
        auto rest = match.captured(1).remove(remark);
        units << (min_is_unit ? rest : rest.remove(min));
    }
    return units.join(' ').simplified();
}

/// Several units are given as one text, which suits no field.
QString unit_among_words(const QString& heading, const TableColumn& column) {
    // Each of these is an ordinary word as well.
    static const auto everyday = QStringLiteral("s t x times min in k").split(' ');
    const auto& field = *column.field;
    const auto words = heading_words(heading);
    QStringList units;
    for (qsizetype index = 0; index < words.size(); ++index) {
        const auto& word = words[index];
        const bool is_other_word = (index > 0 && words[index - 1] == u"per") ||
                                   (word == u"in" && index + 1 < words.size()) ||
                                   (word == u"min" && column.is_end()) || (word == u"k" && index == 0);
        if (is_known_unit(word) && !is_other_word &&
            (unit_suits(word, field) || (has_measure(field) && !everyday.contains(word)))) {
            units << word;
        }
    }
    units.removeDuplicates();
    if (units.size() > 1) {
        units.removeAll("x");
    }
    return units.join(' ');
}

} // namespace

QString without_bracketed(QString heading) {
    return heading.remove(bracketed());
}

QStringList heading_words(const QString& heading) {
    static const QRegularExpression seam(
        R"(['’]s\b|(?<=\p{Ll})(?=\p{Lu})|(?i:(?<=weight|depth)|(?<=\p{L}{3})(?=(?:kgs?|lbs?|oz|cm)(?!\p{L}))))");
    static const QRegularExpression one_word(R"([%‰/]|\p{Latin}+|\p{N}+|[^\P{L}\p{Latin}]+)");
    QStringList words;
    for (const auto& match : one_word.globalMatch(QString(heading).replace(seam, " ").toLower())) {
        words << match.captured();
        const auto count = words.size();
        if (count > 2 && (words[count - 2] == u"per" || words[count - 2] == u"/")) {
            if (const QString rate = words[count - 3] + '/' + words.back(); is_known_unit(rate)) {
                words.resize(count - 3);
                words << rate;
            }
        }
    }
    words.removeAll("/");
    return words;
}

QString heading_unit(const QString& heading, const TableColumn& column, bool is_chosen) {
    const auto& field = *column.field;
    const auto text = heading.left(500).normalized(QString::NormalizationForm_KC);
    const auto unit = unit_in_brackets(text, !column.is_end() && unit_suits("min", field));
    const bool says_nothing =
        unit.isEmpty() ||
        (!has_measure(field) && (unit_suits(unit, field) ? !is_known_unit(unit) : is_chosen));
    return says_nothing ? unit_among_words(unit.isEmpty() ? without_bracketed(text) : text, column) : unit;
}

QString unit_in_remark(const QString& remark, const Field& field) {
    static const QRegularExpression place(R"((?:\bin\s+|[(\[=:]\s*|^(?=[\p{L}/]+$))([\p{L}/]+))",
                                          QRegularExpression::CaseInsensitiveOption);
    for (const auto& match : place.globalMatch(remark.left(500).trimmed())) {
        const auto word = match.captured(1).toLower();
        if (word != u"in" && word != u"min" && unit_factor(word, field).value_or(1) != 1) {
            return word;
        }
    }
    return {};
}

} // namespace creel
