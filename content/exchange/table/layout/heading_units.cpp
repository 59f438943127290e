#include "content/exchange/table/layout/heading_units.h"

#include "content/exchange/table/cells/units.h"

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

/// Each of these units is an ordinary word as well.
bool is_everyday_word(const QString& word) {
    static const auto everyday = QStringLiteral("s t x times min in k").split(' ');
    return everyday.contains(word);
}

/// A last word that stands where a unit would, as in `Weight in catties` and `weight_jin`.
QString unknown_unit(const QStringList& words, const Field& field) {
    static const auto leads = QStringLiteral("in em en в w").split(' ');
    static const auto remarks =
        QStringLiteral("min max avg low top end to raw new old std val num est").split(' ');
    if (words.size() < 2 || !has_measure(field) || is_known_unit(words.back()) ||
        !words.back().front().isLetter()) {
        return {};
    }
    const auto& last = words.back();
    const auto& before = words[words.size() - 2];
    const bool is_suffix = last.size() > 1 && last.size() < 4 && !remarks.contains(last) &&
                           heading_words(field.label.english).contains(before) &&
                           !heading_words(field.label.english).contains(last);
    return is_suffix || leads.contains(before) ? last : QString();
}

/// Several units are given as one text, which suits no field.
QString unit_among_words(const QString& heading, const TableColumn& column) {
    const auto& field = *column.field;
    const auto words = heading_words(heading);
    QStringList units;
    for (qsizetype index = 0; index < words.size(); ++index) {
        const auto& word = words[index];
        const bool is_other_word = (index > 0 && words[index - 1] == u"per") ||
                                   (word == u"in" && index + 1 < words.size()) ||
                                   (word == u"min" && column.is_end()) || (word == u"k" && index == 0);
        if (is_known_unit(word) && !is_other_word &&
            (unit_suits(word, field) || (has_measure(field) && !is_everyday_word(word)))) {
            units << word;
        }
    }
    units.removeDuplicates();
    if (units.size() > 1) {
        units.removeAll("x");
    }
    return units.isEmpty() ? unknown_unit(words, field) : units.join(' ');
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

QString scale_in(const QString& heading) {
    static const QRegularExpression scale(
        R"((?:(?<!\p{L})[xX]|(?<=\p{Ll})X|[×*]|(/))\s*(10[\d.,]*(?:\^-?\d+)?|0[.,]0*1|1[eE]-?\d+)(?![\d\p{L}])|\b10+\s*[xX×](?!\p{L}))");
    const auto match = scale.match(heading);
    if (!match.hasCaptured(2)) {
        return match.captured();
    }
    static const QRegularExpression grouping("[.,](?=000)");
    return (match.hasCaptured(1) ? '/' : 'x') + match.captured(2).remove(grouping);
}

QString heading_unit(const QString& heading, const TableColumn& column, bool is_chosen) {
    const auto& field = *column.field;
    const auto text = heading.left(500).normalized(QString::NormalizationForm_KC);
    // `Rarity /10` is a mark out of ten.
    if (auto scale = scale_in(text); !scale.isEmpty() && (has_measure(field) || !scale.startsWith('/'))) {
        return scale;
    }
    const auto unit = unit_in_brackets(text, !column.is_end() && unit_suits("min", field));
    const bool says_nothing =
        unit.isEmpty() ||
        (!has_measure(field) && (unit_suits(unit, field) ? !is_known_unit(unit) : is_chosen));
    return says_nothing ? unit_among_words(unit.isEmpty() ? without_bracketed(text) : text, column) : unit;
}

QString unit_in_remark(const QString& remark, const Field& field, bool is_about_field) {
    constexpr auto options =
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;
    static const QRegularExpression metric(R"(\bm[eé]tri(c[oa]?s?|sch\w*|ques?)\b|\bSI units\b|メートル法)",
                                           options);
    static const QRegularExpression word(
        R"((\b(?:in|en|em)\s+|[(\[=:]\s*|^(?=[\p{L}/]+$))?(?:\p{Sc}\s*)?([\p{L}/]+|'?1?000s?\b|%))", options);
    if (const auto system = metric.match(remark); system.hasMatch() && is_imperial(field)) {
        return system.captured();
    }
    if (auto scale = scale_in(remark); scale.startsWith('x') && (is_about_field || is_multiple(scale))) {
        return scale;
    }
    for (const auto& match : word.globalMatch(remark)) {
        const auto unit = match.captured(2).toLower();
        const bool is_led = match.hasCaptured(1);
        const bool is_other = unit_factor(unit, field).value_or(1) != 1;
        const bool is_plain_word =
            unit.size() > 1 && unit != u"1000" && unit != u"000" && !is_everyday_word(unit);
        // `All weights in kg` says nothing of the points, but `All figures in thousands` does.
        const bool is_given = is_other && is_led && unit != u"in" && unit != u"min" &&
                              (is_about_field || has_measure(field) || is_multiple(unit));
        const bool is_vague =
            is_led && (is_multiple(unit) || is_unclear_unit(unit) || currency_in(unit) == u"¢");
        if (is_given || (is_about_field && (is_vague || (is_other && is_plain_word)))) {
            return unit;
        }
    }
    return {};
}

} // namespace creel
