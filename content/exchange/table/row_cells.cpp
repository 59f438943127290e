#include "content/exchange/table/row_cells.h"

#include "content/exchange/table/cells/record_names.h"

#include <QRegularExpression>

namespace creel {
namespace {

/// One that is spelled exactly so hides those that differ in case or spacing.
const Replacement* replacement_for(const QString& text, const TableColumn& target,
                                   std::span<const Replacement> replacements) {
    const Replacement* alike = nullptr;
    for (const auto& replacement : replacements) {
        if (!replacement.target->overlaps(target)) {
            continue;
        }
        if (replacement.text == text.trimmed()) {
            return &replacement;
        }
        alike = name_key(replacement.text) == name_key(tidied_text(text)) ? &replacement : alike;
    }
    return alike;
}

} // namespace

RowCell replaced(RowCell cell, const TableColumn& target, std::span<const Replacement> replacements) {
    if (replacements.empty() || cell.is_absent || cell.type == CellType::uncomputed) {
        return cell;
    }
    if (const auto* whole = replacement_for(cell.text, target, replacements)) {
        return {whole->value};
    }
    if (target.field == nullptr || !target.field->is_list) {
        return cell;
    }
    static const QRegularExpression item("([^,;|\n，、]+)|.", QRegularExpression::DotMatchesEverythingOption);
    QString items;
    for (const auto& match : item.globalMatch(cell.text)) {
        const auto* own =
            match.hasCaptured(1) ? replacement_for(match.captured(), target, replacements) : nullptr;
        items += own != nullptr ? own->value : match.captured();
    }
    return {items, cell.type};
}

std::vector<RowCell> row_cells(const TableSheet& sheet, std::size_t row, const TableLayout& layout,
                               std::span<const Replacement> replacements) {
    const auto& columns = layout.columns;
    std::vector<RowCell> cells(columns.size());
    for (const auto& cell : sheet.row(row)) {
        auto position = layout.position_of(cell);
        while (columns[position].continues) {
            --position;
        }
        cells[position].text += from_utf8(cell.text);
        cells[position].type = cell.type;
    }
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const auto& column = columns[index];
        auto& cell = cells[index];
        if (column.fixed_value) {
            cell = {*column.fixed_value};
        } else if (column.target != nullptr) {
            cell.is_absent = column.place >= sheet.width(row);
            cell = replaced(std::move(cell), *column.target, replacements);
        }
    }
    return cells;
}

} // namespace creel
