#pragma once

#include "content/exchange/table/cells/columns.h"

#include <map>

namespace creel {

/// A value that every row gets.
struct FixedValue {
    const TableColumn* target = nullptr;
    QString value;
    /// What the user called the field, which may name a unit.
    QString name;
};

/// What a text stands for in one field's cells.
struct Replacement {
    const TableColumn* target = nullptr;
    QString text;
    QString value;
};

struct ImportOptions {
    /// By a column's place in the sheet: what it stands for, or null to skip it.
    std::map<std::size_t, const TableColumn*> columns;
    /// The same by heading or by letter, as `--column` gives it.
    std::vector<std::pair<QString, const TableColumn*>> headings;
    std::vector<FixedValue> fixed_values;
    std::vector<Replacement> replacements;
    /// Otherwise the one that suits the kind.
    std::optional<std::size_t> sheet;
    /// `.` or `,`; otherwise the numbers decide.
    char decimal_mark = 0;
    bool has_header = true;
    bool skip_bad_rows = false;
};

/// What settles a doubt: a flag on the command line, and a control in the import dialog.
struct ImportControl {
    std::string_view flag;
    Phrase label;

    Message::Argument name() const { return {flag, label}; }
};

namespace import_controls {
inline constexpr ImportControl column{"--column", phrase("the list \"Columns\"")};
inline constexpr ImportControl decimal{"--decimal", phrase("the box \"Decimal mark\"")};
inline constexpr ImportControl encoding{"--encoding", phrase("the box \"Encoding\"")};
inline constexpr ImportControl no_header{"--no-header", phrase("the box \"No header row\"")};
inline constexpr ImportControl set{"--set", phrase("the list \"Same in every row\"")};
inline constexpr ImportControl sheet{"--sheet", phrase("the box \"Sheet\"")};
inline constexpr ImportControl skip{"--skip-bad-rows", phrase("the box \"Skip the rows with errors\"")};
inline constexpr ImportControl value{"--value", phrase("the list \"Replacements\"")};
} // namespace import_controls

} // namespace creel
