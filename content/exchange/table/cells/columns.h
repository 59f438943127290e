#pragma once

#include "content/model/kind.h"
#include "content/model/units.h"

#include <QStringList>

namespace creel {

/// Ends the heading of a column that holds what did not fit in the cell to its left.
inline constexpr std::string_view continued_mark = " (continued)";

/// A kind as one project has it.
struct ProjectKind : Kind {
    ProjectKind(const Snapshot& content, const Kind& kind);

    bool operator==(const ProjectKind& other) const {
        return fields == other.fields && is_metric == other.is_metric;
    }

    /// With the project's own.
    const Table* fields;
    bool is_metric;
};

/// What a column of a table can stand for.
struct TableColumn {
    enum class Role : std::uint8_t {
        field,
        /// The ends of a range, or the x and y of a cell.
        first,
        second,
        id,
        /// Whatever a record holds that no other column does.
        unknown_fields
    };

    /// `tile.stamina`, `depth_ft.min` or `id`.
    std::string key;
    Role role = Role::field;
    Path path;
    /// Null for the id and the unknown fields.
    const Field* field = nullptr;
    /// Null within overrides or a group that may be absent, where a value that is set always counts.
    const Value* usual = nullptr;

    /// `weight (kg)`, or the key if the field has no imperial unit.
    std::string metric_heading;

    bool is_end() const { return role == Role::first || role == Role::second; }
    bool is_name() const { return key == "name"; }
    bool names_rows() const { return role == Role::id || is_name(); }
    /// Whether both give one field, or one end of it.
    bool overlaps(const TableColumn& other) const {
        return this == &other || (field != nullptr && path == other.path && is_end() != other.is_end());
    }
};

/// Whether it is not null, and its cells are numbers or ranges.
bool holds_numbers(const TableColumn* column);

/// The id, each field with groups spread out and ends after it, and the unknown fields.
std::span<const TableColumn> table_columns(const ProjectKind& kind);

struct HeadingMatch {
    const TableColumn* column = nullptr;
    /// Only for a column of numbers.
    QString unit;
    /// Lower is surer: a key, before a label, before the last part of either.
    int rank = 0;
};

/// Ignores case, spaces and a unit. No column for a heading that names none, or several.
HeadingMatch match_heading(const ProjectKind& kind, const QString& heading);
/// That of the bare numbers under a heading, if it is not the field's own.
Phrase assumed_unit(const ProjectKind& kind, const TableColumn& column, const QString& heading);
bool names_any_column(std::string_view heading);

/// Whether these are the headings that an export writes, now or before the kind gained a few fields.
bool is_export_header(const ProjectKind& kind, const QStringList& headings);

/// The fields without those that have a column, and without `$schema`.
Value unknown_fields_of(const Table& table, Value fields);

} // namespace creel
