#pragma once

#include "content/model/schema/schema.h"

#include <QString>

namespace creel {

/// Whether it is a unit of measure, a percentage or a multiple such as `thousands`.
bool is_known_unit(const QString& unit);

/// Such as `thousands` or `x100`.
bool is_multiple(const QString& unit);
/// One with several sizes, or none that is fixed, such as `stone`.
bool is_unclear_unit(const QString& unit);
/// Whether its own unit is of pounds or feet.
bool is_imperial(const Field& field);

/// The first that a text names, spelled one way: `$` for `5 USD` too. Empty if there is none.
QString currency_in(const QString& text);

/// For a message. The signs for feet and inches, which would be lost among the quotes, are spelled out.
std::string quoted_unit(const QString& unit);

/// What a number in this unit is multiplied by for the field. None if it cannot be given to the field.
std::optional<double> unit_factor(const QString& name, const Field& field);

inline bool unit_suits(const QString& unit, const Field& field) {
    return unit_factor(unit, field).has_value();
}

/// Whether its own unit is one that others are converted to.
inline bool has_measure(const Field& field) {
    return is_known_unit(field.unit.english);
}

inline bool holds_wholes(const Field& field) {
    return field.shape == Shape::whole || field.shape == Shape::cell || field.shape == Shape::scaled;
}

} // namespace creel
