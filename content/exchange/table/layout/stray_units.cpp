#include "content/exchange/table/layout/stray_units.h"

#include "content/exchange/table/cells/record_names.h"
#include "content/exchange/table/cells/units.h"
#include "content/exchange/table/layout/heading_units.h"
#include "content/exchange/table/layout/row_sorts.h"

#include <QRegularExpression>

#include <algorithm>

namespace creel {
namespace {

/// A clause of a title or a note. The sheet's name has the line 0.
struct Remark {
    int line = 0;
    QString text;
};

std::vector<Remark> remarks_around(const Workbook& book, const TableLayout& layout) {
    constexpr std::size_t foot_rows = 5;
    constexpr std::size_t most_remarks = 1000;
    static const QRegularExpression between_clauses(R"([,;.] )");
    const auto& sheet = book.sheets[layout.sheet];
    std::vector<Remark> all;
    const auto add = [&all](int line, std::string_view text) {
        for (const auto& clause : from_utf8(text.substr(0, 500)).split(between_clauses)) {
            all.push_back({line, clause.trimmed()});
        }
    };
    for (const auto& [line, text] : book.prose) {
        add(line, text);
    }
    for (std::size_t row = 0; row < sheet.row_count(); ++row) {
        const bool is_foot = row + foot_rows >= sheet.row_count();
        if ((all.size() > most_remarks && !is_foot) || (row >= layout.header_row && row < layout.first_row)) {
            continue;
        }
        const auto cells = sheet.row(row);
        const auto is_note = [&cells] {
            const auto look = note_look(from_utf8(cells.front().text.substr(0, 500)), cells.size(), true);
            return look == NoteLook::note || look == NoteLook::label;
        };
        if (row < layout.header_row || cells.size() == 1 || (cells.size() == 2 && is_note())) {
            for (const auto& cell : cells) {
                add(sheet.line(row), cell.text);
            }
        }
    }
    add(0, sheet.name);
    return all;
}

/// What is written beside a column's numbers, each with its first line. A bare number has an empty text.
using CellUnits = std::map<QString, int>;

/// The last run of letters and signs: `oz` of `2 lb 4 oz`, `m` of `3 m - 6`, and `$` of `$5`.
QString unit_in_cell(std::string_view text) {
    constexpr std::string_view figures = "0123456789.,+- ";
    if (text.find_first_not_of(figures) == std::string_view::npos) {
        return {};
    }
    static const QRegularExpression no_unit(
        R"((?:[\d.,+~…<>=≤≥;()\[\]\p{Pd}−\s]|(?<=\d)e(?=[+-]?\d)|\b(?:to|up|from|over|under|bis)\b)+)",
        QRegularExpression::CaseInsensitiveOption);
    constexpr std::size_t longest = 60;
    const auto runs = from_utf8(text.substr(0, longest)).split(no_unit, Qt::SkipEmptyParts);
    return runs.isEmpty() ? QString() : runs.back();
}

/// By place.
std::map<std::size_t, CellUnits> units_in(const TableSheet& sheet, const TableLayout& layout,
                                          const std::vector<std::size_t>& places) {
    constexpr std::size_t most_units = 50;
    std::map<std::size_t, CellUnits> units;
    for (const auto place : places) {
        units[place] = {};
    }
    for (auto row = layout.first_row; !units.empty() && row < sheet.row_count(); ++row) {
        for (const auto& cell : sheet.row(row)) {
            if (const auto found = units.find(cell.column);
                found != units.end() && found->second.size() < most_units) {
                found->second.emplace(unit_in_cell(cell.text), sheet.line(row));
            }
        }
    }
    return units;
}

bool is_other_unit(const QString& unit, const Field& field) {
    return unit_factor(unit, field).value_or(1) != 1;
}

/// In the unit that the column's bare numbers are taken in.
Field field_as_read(const SheetColumn& column) {
    auto field = *column.target->field;
    field.unit = column.assumed_unit.empty() ? field.unit : column.assumed_unit;
    return field;
}

bool reads_numbers(const SheetColumn& column) {
    return holds_numbers(column.target) && !column.fixed_value;
}

bool lacks_unit(const SheetColumn& column) {
    return has_measure(*column.target->field)
               ? column.style.unit.isEmpty() && heading_unit(column.heading, *column.target, true).isEmpty()
               : !is_known_unit(column.style.unit);
}

bool may_hold_units(const SheetColumn& column) {
    static const QRegularExpression unit_heading("unit|uom|einheit|unidad|単位",
                                                 QRegularExpression::CaseInsensitiveOption);
    // A lone M is more often a size or a sex.
    return column.heading.contains(unit_heading) ||
           (column.example.size() > 1 && is_known_unit(column.example));
}

/// Whether a word of the remark is the column's heading or its field's label, as `Prices` is `Price`.
bool names_column(const QString& remark, const SheetColumn& column) {
    const auto words = heading_words(remark);
    const auto is_named = [&words](const QString& name) {
        const auto word = heading_words(without_bracketed(name)).value(0);
        return word.size() > 2 && !is_known_unit(word) &&
               (words.contains(word) || words.contains(word + 's') || words.contains(word + 'e'));
    };
    return is_named(column.heading) ||
           (column.target != nullptr && is_named(column.target->field->label.english));
}

class UnitSearch {
public:
    UnitSearch(const Workbook& book, const TableLayout& layout)
        : layout_(layout), header_line_(book.sheets[layout.sheet].line(layout.header_row)) {
        std::vector<std::size_t> places;
        for (const auto& column : layout.columns) {
            if (reads_numbers(column) ||
                (std::ranges::binary_search(layout.unread, column.place) && may_hold_units(column))) {
                places.push_back(column.place);
            }
        }
        units_ = units_in(book.sheets[layout.sheet], layout, places);
        remarks_ = places.empty() ? std::vector<Remark>() : remarks_around(book, layout);
    }

    std::optional<UnitDoubt> missing_unit(const SheetColumn& column) const {
        const auto line = first_bare_line(column);
        if (!line || !lacks_unit(column)) {
            return std::nullopt;
        }
        for (const auto& remark : remarks_) {
            if (const auto unit = unit_for(column, remark.text); !unit.isEmpty()) {
                return UnitDoubt{*line, &column, spoken_of(remark.line, unit)};
            }
        }
        for (const auto& other : layout_.columns) {
            const auto [other_line, unit] = unit_of(other, column);
            if (!unit.isEmpty() && other.target != nullptr) {
                return UnitDoubt{*line, &column, spoken_of(other_line, unit)};
            }
            if (!unit.isEmpty()) {
                return UnitDoubt{
                    *line,
                    &column,
                    {phrase(
                         "The column %1 may give the units of the column %2. Put them in that column's cells or heading, or skip the column of units with %3."),
                     {other.title(), column.title(), import_controls::column.name()}}};
            }
        }
        return std::nullopt;
    }

    /// Content has one currency, and Creel knows no rates.
    std::optional<UnitDoubt> second_currency(const SheetColumn& column) const {
        std::map<int, QString> by_line;
        if (auto own = currency_in(column.heading); !own.isEmpty()) {
            by_line[header_line_] = std::move(own);
        }
        for (const auto& [unit, line] : units_.at(column.place)) {
            if (auto currency = currency_in(unit); !currency.isEmpty()) {
                by_line[line] = std::move(currency);
            }
        }
        for (const auto& [line, currency] : by_line) {
            if (const auto& [first_line, first] = *by_line.begin(); currency != first) {
                return UnitDoubt{
                    line,
                    &column,
                    {phrase(
                         "The number is in %1, but line %2 has %3. Give all of the column in one currency."),
                     {quoted_unit(currency), first_line, quoted_unit(first)}}};
            }
        }
        return std::nullopt;
    }

private:
    static Message spoken_of(int line, const QString& unit) {
        if (line == 0) {
            return {
                phrase(
                    "The number has no unit, but the sheet's name speaks of %1. Put the unit in the column's heading."),
                {quoted_unit(unit)}};
        }
        return {
            phrase("The number has no unit, but line %1 speaks of %2. Put the unit in the column's heading."),
            {line, quoted_unit(unit)}};
    }

    /// `$3` may still be in thousands, so it is bare too.
    std::optional<int> first_bare_line(const SheetColumn& column) const {
        std::optional<int> first;
        for (const auto& [unit, line] : units_.at(column.place)) {
            if (!is_known_unit(unit) && unit_suits(unit, *column.target->field)) {
                first = std::min(first.value_or(line), line);
            }
        }
        return first;
    }

    QString unit_for(const SheetColumn& column, const QString& remark) const {
        const auto field = field_as_read(column);
        const bool is_named = names_column(remark, column);
        auto unit = unit_in_remark(remark, field, is_named);
        // A multiple would suit any column, so it is left to one that the remark names, or that has it.
        const auto claims = [&](const SheetColumn& other) {
            return (other.target == nullptr || holds_numbers(other.target)) &&
                   (names_column(remark, other) || is_multiple(other.style.unit));
        };
        const bool is_settled = is_named ? !unit.isEmpty() && currency_in(unit) == u"¢" && has_cents(column)
                                         : is_multiple(unit) && std::ranges::any_of(layout_.columns, claims);
        return is_settled ? QString() : unit;
    }

    static bool has_cents(const SheetColumn& column) { return currency_in(column.heading) == u"¢"; }

    /// A unit and its line, if `other` is the column itself, the other end of its range, or a column of
    /// units.
    std::pair<int, QString> unit_of(const SheetColumn& other, const SheetColumn& column) const {
        const auto field = field_as_read(column);
        if (other.target != nullptr && other.target->path != column.target->path) {
            return {};
        }
        if (other.target != nullptr && has_measure(field) && is_other_unit(other.style.unit, field)) {
            return {header_line_, other.style.unit};
        }
        const auto found = units_.find(other.place);
        if (found == units_.end()) {
            return {};
        }
        for (const auto& [unit, line] : found->second) {
            const bool is_cents = &other == &column && currency_in(unit) == u"¢" && !has_cents(column) &&
                                  found->second.contains("");
            if (has_measure(field) ? is_other_unit(unit, field) : is_cents) {
                return {line, unit};
            }
        }
        return {};
    }

    const TableLayout& layout_;
    int header_line_;
    std::vector<Remark> remarks_;
    std::map<std::size_t, CellUnits> units_;
};

} // namespace

std::vector<UnitDoubt> stray_units(const Workbook& book, const TableLayout& layout) {
    const UnitSearch search(book, layout);
    std::vector<UnitDoubt> doubts;
    for (const auto& column : layout.columns) {
        if (!reads_numbers(column)) {
            continue;
        }
        if (auto mixed = search.second_currency(column)) {
            doubts.push_back(std::move(*mixed));
        } else if (auto missing = search.missing_unit(column)) {
            doubts.push_back(std::move(*missing));
        }
    }
    return doubts;
}

} // namespace creel
