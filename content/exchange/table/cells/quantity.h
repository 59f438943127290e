#pragma once

#include "content/model/schema/schema.h"

#include <QString>

namespace creel {

/// How one column or one person writes numbers.
struct NumberStyle {
    /// `.` or `,`, which settles what `1,200` is. With 0 that is refused, unless only 1200 suits the field.
    char decimal_mark = '.';
    /// Of a number that names none, as a heading gives it.
    QString unit;
    /// Typed in the editor: nothing is rounded, and a comma is no decimal mark unless it is the locale's.
    bool typed = false;
    /// The user named the decimal mark, so a number with the other one is refused.
    bool is_mark_stated = false;
    /// That of the other columns. It only settles `1,000` in a field of whole numbers.
    char nearby_mark = 0;
};

struct Quantity {
    Value number;
    /// Whether it had more than three decimal places.
    bool rounded = false;
};

/// `1,250.5 lb`, `−3`, `1e3`, `20%`, `$5` or `2 lb 4 oz`, in the field's own unit. Bounds are not checked.
tl::expected<Quantity, Message> read_quantity(const QString& text, const Field& field,
                                              const NumberStyle& style);

/// Whether its cell is a number or a range of them, in which a comma may be a decimal mark.
bool holds_numbers(const Field& field);

/// Whether its one mark could stand before the thousands as well as before the decimals.
bool reads_two_ways(std::string_view number);

/// What the numbers in a text show of the decimal mark.
struct MarkEvidence {
    bool point = false;
    bool comma = false;
    /// Some are as only a mark for thousands usually makes them: `1,125` or `1.200`, but not `1.125`.
    bool may_group = false;
    /// Some are such as `1.125` or `1.200`.
    bool has_doubtful_point = false;

    void take(std::string_view text);
    /// 0 unless exactly one is shown.
    char mark() const;
};

} // namespace creel
