#pragma once

#include "content/exchange/table/cells/cell_reader.h"
#include "content/exchange/table/formats/sheet.h"
#include "content/model/units.h"

namespace creel {

/// A value as a person would write it, if it is valid and `reader` gives it back; otherwise as `exact_cell`.
/// Numbers are in the units that the project shows.
CellText cell_for(const Field& field, const Value& value, CellReader& reader);

/// The style in which such a cell is read.
NumberStyle in_shown_unit(NumberStyle style, const ShownUnit& unit);

/// JSON on one line after `exact_mark`, in characters that every spreadsheet keeps.
CellText exact_cell(const Value& value);

} // namespace creel
