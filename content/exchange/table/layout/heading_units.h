#pragma once

#include "content/exchange/table/cells/columns.h"

#include <QStringList>

namespace creel {

QString without_bracketed(QString heading);

/// In lower case. `WeightKg`, `weight_kg` and `weightkg` are two words each, and `m per s` is the one word
/// `m/s`.
QStringList heading_words(const QString& heading);

/// `x10` for `Weight × 10`, and `/10` for `Weight / 10`. Empty if the heading has no such factor.
QString scale_in(const QString& heading);

/// The unit that a heading gives a column of numbers, if any. It need not suit the field. Where the user
/// chose the field and it has no unit of its own, only a percentage or a multiple counts.
QString heading_unit(const QString& heading, const TableColumn& column, bool is_chosen);

/// A unit other than the field's own that a title or a note gives, as `All weights in kg` and `Metric` do.
/// `is_about_field` if the remark names the field.
QString unit_in_remark(const QString& remark, const Field& field, bool is_about_field);

} // namespace creel
