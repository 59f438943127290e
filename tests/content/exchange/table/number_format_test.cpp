#include "content/exchange/table/formats/number_format.h"
#include "tests/support/suite.h"

#include <QTest>

namespace creel::test {
namespace {

/// The codes are given with ' for ".
std::pair<QString, CellType> formatted(QString code, double number) {
    return NumberFormat(code.replace('\'', '"')).cell_for(number);
}

} // namespace

class NumberFormatTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void a_number_format_gives_its_unit() {
        const std::vector<std::tuple<const char*, double, const char*>> formats{
            {"General", 2.5, "2.5"},
            {"0.0\\ \\k\\g", 2.5, "2.5 kg"},
            {"General' m'", 3, "3 m"},
            {"0.0 lbs", 3, "3 lbs"},
            {"'kg '0.00;[Red]-0", 2, "2 kg"},
            {"'Tier '0", 2, "2"},
            {"0'%'", 20, "20%"},
            {"0.0%", 0.125, "12.5%"},
            {"#,##0.00\\ [$€-407]", 5, "5 €"},
            {"_('$'* #,##0.00_);_('$'* \\(#,##0.00\\);_(@_)", 5, "5 $"},
            {"0.00E+00", 1200, "1200"},
            {"# ?/?", 1.5, "1.5"},
            {"000", 7, "007"},
            {"@", 7, "7"},
            {"[$kg] 0", 2, "2 kg"},
            {"0 [$kg-407]", 2, "2 kg"},
            {"0 [$Ft-40E]", 2, "2"},
            {"[$-409]0 [$SEK]", 2, "2"},
            {"0'¢'", 50, "50 ¢"},
            {"[>=1000]0.0,' kg';0' g'", 2500, "2.5 kg"},
            {"[>=1000]0.0,' kg';0' g'", 250, "250 g"}};
        for (const auto& [code, number, text] : formats) {
            QCOMPARE(formatted(code, number), std::pair(QString(text), CellType::number));
        }
        QCOMPARE(formatted("#,##0,", 2500), std::pair(QString("2500"), CellType::scaled));
        for (const auto* code : {"mm:ss.0", "[h]", "[$-409]d\\-mmm;@"}) {
            QCOMPARE(formatted(code, 1).second, CellType::date);
        }
    }
};

CREEL_SUITE(NumberFormatTest);

} // namespace creel::test

#include "number_format_test.moc"
