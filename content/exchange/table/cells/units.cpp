#include "content/exchange/table/cells/units.h"

#include "content/exchange/table/cells/record_names.h"

#include <array>

namespace creel {
namespace {

/// Units of one measure convert into each other.
enum class Measure : std::uint8_t { weight, length, time, speed, share, times, multiple, unclear };

struct Unit {
    Measure measure = Measure::unclear;
    double size = 1;
    std::string_view spellings;
};

constexpr double pound = 453.59237;
constexpr double foot_metres = 0.3048;
constexpr std::array known_units{
    Unit{Measure::weight, pound, "lb lbs pound pounds libra libras ポンド"},
    Unit{Measure::weight, pound / 16, "oz ounce ounces unzen onzas"},
    Unit{Measure::weight, 1e6, "tonne tonnes"},
    Unit{
        Measure::weight, 1000,
        "kg kgs kilo kilos kilogram kilograms kilogramm kilogramme kilogrammes kilogramos kilogramo quilo quilos quilograma quilogramas chili chilogrammi кг キロ キログラム 千克 公斤"},
    Unit{Measure::weight, 1, "g gm gr gram grams gramm gramme grammes gramos gramas grammi г グラム 克"},
    Unit{Measure::weight, 100, "hg hectogram hectograms"},
    Unit{Measure::weight, 10, "dag dkg decagram decagrams dekagramm"},
    Unit{Measure::weight, 0.001, "mg milligram milligrams"},
    Unit{Measure::length, foot_metres, "feet ft foot fuß pies pés pieds フィート ' ′"},
    Unit{Measure::length, foot_metres / 12, "inches in inch zoll pulgadas \" ″ ′′"},
    Unit{Measure::length, foot_metres * 3, "yd yds yard yards"},
    Unit{Measure::length, foot_metres * 6, "fathom fathoms"},
    Unit{Measure::length, 1000, "km kilometre kilometres kilometer kilometers км"},
    Unit{Measure::length, 1, "m metre metres meter meters metern metro metros metri mètres м メートル 米"},
    Unit{Measure::length, 0.1, "dm"},
    Unit{Measure::length, 0.01, "cm centimetre centimetres centimeter centimeters zentimeter centímetros см"},
    Unit{Measure::length, 0.001, "mm millimetre millimetres millimeter millimeters мм"},
    Unit{Measure::time, 0.001, "µs μs microseconds"},
    Unit{Measure::time, 1, "ms msec msecs millis millisecond milliseconds millisekunden мс ミリ秒"},
    Unit{Measure::time, 1000, "s sec secs second seconds sek sekunden segundos сек 秒"},
    Unit{Measure::time, 60'000, "min mins minute minutes minuten minutos мин 分"},
    Unit{Measure::time, 3'600'000, "h hr hrs hour hours std stunden horas"}, Unit{Measure::speed, 1, "mps"},
    Unit{Measure::speed, 1 / 3.6, "kph kmh"}, Unit{Measure::speed, 0.44704, "mph"},
    Unit{Measure::speed, 1852.0 / 3600, "kn knot knots"},
    Unit{Measure::share, 1, "% percent percentage pct prozent"}, Unit{Measure::share, 0.1, "‰ permille"},
    Unit{Measure::times, 1, "× x times"}, Unit{Measure::multiple, 100, "hundreds x100 ×100"},
    Unit{
        Measure::multiple, 1000,
        "k thousand thousands tsd tausend tausenden milhares milliers 000 000s '000 '000s 1000 1000s x1000 ×1000"},
    Unit{Measure::multiple, 1e6, "million millions mio mn millionen millones"},
    // These have several sizes, or none that is fixed.
    Unit{
        Measure::unclear, 1,
        "stone stones st t ton tons cwt pfund mi mile miles frames ticks fps hz bpm metric tenths hundredths thousandths dozens"}};

std::optional<Unit> find_unit(QString name) {
    static const auto by_spelling = [] {
        QHash<QString, const Unit*> all;
        for (const auto& unit : known_units) {
            for (const auto& spelling : from_utf8(unit.spellings).split(' ')) {
                all[spelling] = &unit;
            }
        }
        return all;
    }();
    name = name.trimmed().toLower().replace(" per ", "/");
    if (name.count('/') == 1) {
        const auto way = find_unit(name.section('/', 0, 0));
        const auto time = find_unit(name.section('/', 1));
        return way && time && way->measure == Measure::length && time->measure == Measure::time
                   ? std::optional(Unit{Measure::speed, way->size / (time->size / 1000)})
                   : std::nullopt;
    }
    const auto* unit = by_spelling.value(name.endsWith('.') ? name.chopped(1) : name);
    return unit != nullptr ? std::optional(*unit) : std::nullopt;
}

/// A word or a sign that only says what is counted.
bool only_counts(const QString& name, const Field& field) {
    static const auto counters =
        QStringLiteral(
            "pt pts gold coin coins money gp dollar dollars euro euros usd eur gbp jpy chf kr zł 円 x")
            .split(' ');
    const auto word = folded_words(name);
    const auto is_word = [&word](std::string_view other) {
        const auto folded = folded_words(from_utf8(other));
        return !word.isEmpty() && (folded == word || folded == word + 's');
    };
    return (name.size() == 1 && name.front().category() == QChar::Symbol_Currency) ||
           counters.contains(word) || is_word(field.unit.english) || is_word(field.label.english) ||
           is_word(field.key);
}

} // namespace

bool is_known_unit(const QString& unit) {
    return !unit.isEmpty() && find_unit(unit).has_value();
}

bool is_multiple(const QString& unit) {
    return find_unit(unit).value_or(Unit()).measure == Measure::multiple;
}

bool is_unclear_unit(const QString& unit) {
    const auto found = find_unit(unit);
    return found && found->measure == Measure::unclear;
}

bool is_imperial(const Field& field) {
    return has_measure(field) &&
           (unit_suits("kg", field) || unit_suits("m", field) || unit_suits("m/s", field));
}

QString currency_in(const QString& text) {
    static const QRegularExpression currency(
        R"((\$|usd\b|dollars?\b)|(€|eur(?:os?)?\b)|(£|gbp\b)|([¥￥円]|jpy\b)|([¢￠]|(?<![a-z])cents?\b)|\p{Sc}|chf\b|kr\b|zł)",
        QRegularExpression::CaseInsensitiveOption);
    const auto match = currency.match(text);
    const auto group = match.lastCapturedIndex();
    return group > 0 ? QString(QStringView(u"$€£¥¢")[group - 1]) : match.captured().toLower();
}

std::string quoted_unit(const QString& unit) {
    const auto known = find_unit(unit);
    const bool is_quote = known && known->measure == Measure::length && !unit.trimmed().front().isLetter();
    return in_quotes(is_quote ? known->spellings.substr(0, known->spellings.find(' ')) : unit.toStdString());
}

std::optional<double> unit_factor(const QString& name, const Field& field) {
    if (name.isEmpty()) {
        return 1;
    }
    const auto given = find_unit(name).value_or(Unit());
    if (const auto own = find_unit(field.unit.english)) {
        return given.measure == own->measure ? std::optional(given.size / own->size) : std::nullopt;
    }
    if (given.measure == Measure::share && !holds_wholes(field)) {
        return given.size / 100;
    }
    if (given.measure == Measure::multiple) {
        return given.size;
    }
    return only_counts(name, field) ? std::optional(1.0) : std::nullopt;
}

} // namespace creel
