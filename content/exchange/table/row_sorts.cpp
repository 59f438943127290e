#include "content/exchange/table/row_sorts.h"

#include "content/exchange/table/record_names.h"

#include <QRegularExpression>

#include <algorithm>

namespace creel {

HeaderRow header_in(const std::vector<SheetCell>& cells, const TableLayout& layout, std::size_t header_cells,
                    const Kind& kind) {
    if (std::ranges::any_of(cells, [](const SheetCell& cell) {
            return cell.text.front() >= '0' && cell.text.front() <= '9';
        })) {
        return HeaderRow::none;
    }
    const auto repeats = [&layout](const SheetCell& cell) {
        return name_key(from_utf8(cell.text)) == name_key(layout.columns[layout.position_of(cell)].heading);
    };
    if (cells.size() == header_cells && std::ranges::all_of(cells, repeats)) {
        return HeaderRow::repeated;
    }
    const auto headings = cells.size() > 1 ? headings_in(cells, kind) : 0;
    const auto heads_rows = [&kind](const SheetCell& cell) {
        const auto* column = match_heading(kind, from_utf8(cell.text)).column;
        return column != nullptr && column->names_rows();
    };
    if (headings < 2 || headings * 3 < cells.size() * 2 || std::ranges::none_of(cells, heads_rows)) {
        return HeaderRow::none;
    }
    const auto agrees = [&](const SheetCell& cell) {
        const auto match = match_heading(kind, from_utf8(cell.text));
        const auto& column = layout.columns[layout.position_of(cell)];
        return match.column == column.target && match.unit == column.style.unit;
    };
    return cells.size() == header_cells && std::ranges::all_of(cells, agrees) ? HeaderRow::repeated
                                                                              : HeaderRow::of_another_table;
}

bool is_ruler(const std::vector<SheetCell>& cells) {
    return std::ranges::all_of(cells, [](const SheetCell& cell) {
        return cell.text.find_first_not_of("-–— ") == std::string_view::npos;
    });
}

bool reads_like_note(const QString& first, bool is_alone, bool has_name) {
    constexpr auto any_case = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression comment(R"(^(#+ |//|```|(notes?|source): ))", any_case);
    static const QRegularExpression prose(
        R"(^([#*†(]|--|==|(notes?|source|todo|generated|exported|(last )?updated|page \d+)\b)|: |[:.]$|^(\S+\s+){5})",
        any_case);
    static const QRegularExpression totals(R"(^((grand |sub)?totals?|sum|summe|gesamt|average)( \(.*\))?:?$)",
                                           any_case);
    return first.contains(comment) || first.contains(totals) ||
           (is_alone && (first.contains(prose) || (!has_name && first.contains(' '))));
}

} // namespace creel
