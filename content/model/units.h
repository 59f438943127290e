#pragma once

#include "content/model/snapshot.h"

namespace creel {

inline constexpr Phrase in_feet = phrase("ft");
inline constexpr Phrase in_pounds = phrase("lb");

/// How a project shows the numbers that its files hold in some unit.
struct ShownUnit {
    /// The file's own, unless that is imperial and the project is metric.
    Phrase name;
    /// How many of these one of the file's is.
    double factor = 1;

    static ShownUnit of(const Snapshot& content, Phrase file_unit);
    static ShownUnit metric(Phrase file_unit);

    bool converts() const { return factor != 1; }
    /// With the fewest places that still give the file's number back, but at most three.
    Decimal shown(Decimal in_file) const;
    /// The same with up to four places, which always do. It takes a number or a list of them, and leaves all
    /// else.
    Value shown_exactly(const Value& in_file) const;
    Decimal in_file(Decimal shown_number) const {
        return Decimal::nearest(shown_number.to_double() / factor);
    }
};

} // namespace creel
