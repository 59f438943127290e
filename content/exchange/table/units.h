#pragma once

#include "content/model/schema.h"

#include <QString>

namespace creel {

/// Whether it is a unit of measure, a percentage or a multiple such as `thousands`.
bool is_known_unit(const QString& unit);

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
