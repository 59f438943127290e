#pragma once

#include "content/exchange/table/formats/sheet.h"

namespace creel {

/// What a workbook's number format adds to the meaning of a number: a date, a percentage, a unit or a
/// currency.
class NumberFormat {
public:
    /// Such as `0.0 "kg";[Red]-0.0 "kg"`.
    explicit NumberFormat(const QString& code = {});
    static NumberFormat built_in(int id);

    /// With all its digits, however few the format shows, and with its unit.
    std::pair<QString, CellType> cell_for(double number) const;

private:
    /// The part of a code that is for some of the numbers.
    struct Section {
        /// Such as `>=`; empty for every number that is left.
        QString comparison;
        double bound = 0;
        QString unit;
        double scale = 1;
        /// `000` shows 7 as 007.
        qsizetype least_digits = 0;
        CellType type = CellType::number;
    };

    static Section section_of(const QString& code);

    std::vector<Section> sections_;
};

} // namespace creel
