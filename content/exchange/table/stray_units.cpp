#include "content/exchange/table/stray_units.h"

#include "content/exchange/table/heading_units.h"
#include "content/exchange/table/record_names.h"
#include "content/exchange/table/units.h"

#include <QRegularExpression>

#include <algorithm>

namespace creel {
namespace {

/// The titles, and the notes at the foot, each with its line.
std::vector<std::pair<int, QString>> remarks_around(const TableSheet& sheet, const TableLayout& layout) {
    constexpr std::size_t foot_rows = 5;
    constexpr std::size_t most_cells = 200;
    std::vector<std::pair<int, QString>> all;
    for (std::size_t row = 0; row < layout.header_row; ++row) {
        for (const auto& cell : all.size() < most_cells ? sheet.row(row) : std::vector<SheetCell>()) {
            all.emplace_back(sheet.line(row), from_utf8(cell.text));
        }
    }
    for (auto row = std::max(layout.first_row + foot_rows, sheet.row_count()) - foot_rows;
         row < sheet.row_count(); ++row) {
        if (const auto cells = sheet.row(row); cells.size() == 1) {
            all.emplace_back(sheet.line(row), from_utf8(cells.front().text));
        }
    }
    return all;
}

/// The different words that a column's cells end in, each with its first line. A bare number ends in none.
using CellEndings = std::map<QString, int>;

/// By place.
std::map<std::size_t, CellEndings> endings_in(const TableSheet& sheet, const TableLayout& layout,
                                              const std::vector<std::size_t>& places) {
    constexpr std::size_t most_endings = 50;
    constexpr std::size_t longest = 30;
    std::map<std::size_t, CellEndings> endings;
    for (const auto place : places) {
        endings[place] = {};
    }
    for (auto row = layout.first_row; !endings.empty() && row < sheet.row_count(); ++row) {
        for (const auto& cell : sheet.row(row)) {
            if (const auto found = endings.find(cell.column);
                found != endings.end() && found->second.size() < most_endings) {
                const auto ending = cell.text.substr(cell.text.find_last_of("0123456789") + 1, longest);
                found->second.emplace(from_utf8(ending).trimmed(), sheet.line(row));
            }
        }
    }
    return endings;
}

bool is_other_unit(const QString& unit, const Field& field) {
    return unit_factor(unit, field).value_or(1) != 1;
}

bool lacks_unit(const SheetColumn& column) {
    return holds_numbers(column.target) && has_measure(*column.target->field) && !column.fixed_value &&
           column.style.unit.isEmpty() && heading_unit(column.heading, *column.target, true).isEmpty();
}

bool may_hold_units(const SheetColumn& column) {
    static const QRegularExpression unit_heading("unit|uom|einheit|unidad|単位",
                                                 QRegularExpression::CaseInsensitiveOption);
    // A lone M is more often a size or a sex.
    return column.heading.contains(unit_heading) ||
           (column.example.size() > 1 && is_known_unit(column.example));
}

class UnitSearch {
public:
    UnitSearch(const TableSheet& sheet, const TableLayout& layout, const std::vector<std::size_t>& unread)
        : layout_(layout), header_line_(sheet.line(layout.header_row)),
          remarks_(remarks_around(sheet, layout)) {
        std::vector<std::size_t> places;
        for (const auto& column : layout.columns) {
            if (lacks_unit(column) ||
                (std::ranges::binary_search(unread, column.place) && may_hold_units(column))) {
                places.push_back(column.place);
            }
        }
        endings_ = endings_in(sheet, layout, places);
    }

    std::optional<Message> doubt_about(const SheetColumn& column) const {
        if (!lacks_unit(column) || !endings_.at(column.place).contains("")) {
            return std::nullopt;
        }
        const auto doubt = [&](int line, const QString& unit) {
            return Message(
                phrase(
                    "Line %1, column %2: the number has no unit, but line %3 speaks of %4. Put the unit in the column's heading."),
                {endings_.at(column.place).at(""), column.title(), line, in_quotes(unit.toStdString())});
        };
        for (const auto& [line, remark] : remarks_) {
            if (const auto unit = unit_in_remark(remark, *column.target->field); !unit.isEmpty()) {
                return doubt(line, unit);
            }
        }
        for (const auto& other : layout_.columns) {
            const auto [line, unit] = unit_of(other, column);
            if (!unit.isEmpty() && other.target != nullptr) {
                return doubt(line, unit);
            }
            if (!unit.isEmpty()) {
                return Message(
                    phrase(
                        "The column %1 may give the units of the column %2. Put them in that column's cells or heading, or skip the column of units with %3."),
                    {other.title(), column.title(), import_controls::column.name()});
            }
        }
        return std::nullopt;
    }

private:
    /// A unit and its line, if `other` is the column itself, the other end of its range, or a column of
    /// units.
    std::pair<int, QString> unit_of(const SheetColumn& other, const SheetColumn& column) const {
        const auto& field = *column.target->field;
        if (other.target != nullptr && other.target->path != column.target->path) {
            return {};
        }
        if (other.target != nullptr && is_other_unit(other.style.unit, field)) {
            return {header_line_, other.style.unit};
        }
        if (const auto found = endings_.find(other.place); found != endings_.end()) {
            for (const auto& [ending, line] : found->second) {
                if (is_other_unit(ending, field)) {
                    return {line, ending};
                }
            }
        }
        return {};
    }

    const TableLayout& layout_;
    int header_line_;
    std::vector<std::pair<int, QString>> remarks_;
    std::map<std::size_t, CellEndings> endings_;
};

} // namespace

std::vector<Message> stray_units(const TableSheet& sheet, const TableLayout& layout,
                                 const std::vector<std::size_t>& unread) {
    const UnitSearch search(sheet, layout, unread);
    std::vector<Message> doubts;
    for (const auto& column : layout.columns) {
        if (auto doubt = search.doubt_about(column)) {
            doubts.push_back(std::move(*doubt));
        }
    }
    return doubts;
}

} // namespace creel
