#pragma once

#include "content/model/edit/field_edits.h"

#include <tl/expected.hpp>

namespace creel {

/// A number of the content that a sweep or a search may turn.
struct Knob {
    RecordKey record;
    Path field;
    Decimal today;
    Range range;
    bool is_whole = false;
    /// Whether someone chose the range. Otherwise it is the field's own.
    bool has_own_range = false;

    /// None if no number stands there.
    static std::optional<Knob> at(const Snapshot& content, const RecordKey& key, const Path& field);

    /// `fish/pike:tile.stamina`.
    std::string text() const { return record.text() + ':' + field.text(); }
    /// The nearest value in its range that a designer would type: a whole number, with two significant digits
    /// from 100 on, and those two where the field takes decimals.
    Decimal rounded(double value) const;

    // A search moves along a scale on which doubling and halving are equally far, and 0 can still be reached.
    double position_of(Decimal value) const;
    Decimal value_at(double position) const;
};

/// Reads `KIND/ID:FIELD[=MIN..MAX]`, whose ID may be `*`. The project's settings go by `project:FIELD`.
tl::expected<std::vector<Knob>, Message> knobs_named(const Snapshot& content, std::string_view text);

/// One value for each knob. Those that stay as they are today are not written.
Edit turn_knobs(const Snapshot& content, std::span<const Knob> knobs, std::span<const Decimal> values);

} // namespace creel
