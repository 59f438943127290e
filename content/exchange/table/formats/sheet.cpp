#include "content/exchange/table/formats/sheet.h"

#include <QRegularExpression>

#include <algorithm>

namespace creel {
namespace {

bool is_blank_cell(std::string_view text) {
    return text.find_first_not_of(" \t\r\n") == std::string_view::npos;
}

} // namespace

std::optional<Message> TableSheet::add(int line, const SheetCell& cell) {
    if (is_blank_cell(cell.text)) {
        return std::nullopt;
    }
    if (cell.column >= table_limits::columns) {
        return Message(phrase("There is a cell in column %1, but a table may have at most %2 columns."),
                       {column_letters(cell.column), table_limits::columns});
    }
    if (cell.text.size() > limits::record_bytes) {
        return Message(
            phrase("The cell in column %1 holds more than %2 MiB, which is the limit for a record."),
            {column_letters(cell.column), limits::record_bytes / limits::mebibyte});
    }
    if (++file_cells_ > table_limits::cells) {
        return Message(phrase("A table may have at most %1 cells. Split it."), {table_limits::cells});
    }
    file_bytes_ += cell.text.size();
    if (file_bytes_ > limits::import_bytes) {
        return too_much_text();
    }
    if (rows_.empty() || rows_.back().line != line) {
        if (++file_rows_ > table_limits::rows) {
            return too_many_rows();
        }
        rows_.push_back({line, static_cast<std::uint32_t>(cells_.size())});
    }
    cells_.push_back({static_cast<std::uint32_t>(text_.size()), static_cast<std::uint32_t>(cell.text.size()),
                      static_cast<std::uint16_t>(cell.column), cell.type, cell.is_copy});
    text_ += cell.text;
    return std::nullopt;
}

void TableSheet::end_row(int line, std::size_t width) {
    if (!rows_.empty() && rows_.back().line == line) {
        rows_.back().width = width;
    }
}

void TableSheet::follow(const TableSheet& earlier) {
    file_rows_ = earlier.file_rows_;
    file_cells_ = earlier.file_cells_;
    file_bytes_ = earlier.file_bytes_;
}

void TableSheet::mend(int line, std::size_t column, std::string_view text) {
    const auto row = static_cast<std::size_t>(std::ranges::find(rows_, line, &Row::line) - rows_.begin());
    if (row == rows_.size() || (cells_.size() == 1 && is_blank_cell(text))) {
        return;
    }
    const auto first = cells_.begin() + rows_[row].first_cell;
    const auto past = row + 1 < rows_.size() ? cells_.begin() + rows_[row + 1].first_cell : cells_.end();
    auto left = past - first;
    const auto had = static_cast<std::uint32_t>(left);
    auto at = std::ranges::lower_bound(first, past, column, {}, &Stored::column);
    if (at != past && at->column == column) {
        at = cells_.erase(at);
        --left;
    }
    if (!is_blank_cell(text)) {
        cells_.insert(at, {static_cast<std::uint32_t>(text_.size()), static_cast<std::uint32_t>(text.size()),
                           static_cast<std::uint16_t>(column)});
        text_ += text;
        rows_[row].width = std::max(rows_[row].width, column + 1);
        ++left;
    }
    for (auto& later : std::span(rows_).subspan(row + 1)) {
        later.first_cell = later.first_cell - had + static_cast<std::uint32_t>(left);
    }
    if (left == 0) {
        rows_.erase(rows_.begin() + static_cast<std::ptrdiff_t>(row));
    }
}

std::vector<SheetCell> TableSheet::row(std::size_t index) const {
    const std::size_t past = index + 1 < rows_.size() ? rows_[index + 1].first_cell : cells_.size();
    std::vector<SheetCell> cells;
    cells.reserve(past - rows_[index].first_cell);
    for (std::size_t at = rows_[index].first_cell; at < past; ++at) {
        const auto& stored = cells_[at];
        cells.push_back({std::string_view(text_).substr(stored.offset, stored.size), stored.column,
                         stored.type, stored.is_copy});
    }
    return cells;
}

bool starts_like_formula(std::string_view text) {
    const auto first = text.find_first_not_of("' ");
    return first != std::string_view::npos &&
           std::string_view("=+-@\t\r").find(text[first]) != std::string_view::npos;
}

std::string_view without_guard(std::string_view text) {
    return text.starts_with('\'') && starts_like_formula(text) ? text.substr(1) : text;
}

bool is_total_formula(const QString& formula, std::size_t column) {
    static const QRegularExpression total(
        R"(^=?\+?(?:ROUND\()?(?:SUM|SUMME|SUMA|SOMME|AVERAGE|MEDIAN|MIN|MAX|COUNTA?|SUBTOTAL)\((?:\d+[,;] ?)?(?:\$?([A-Z]+)\$?\d*:\$?\1\$?\d*|\w*\[[^\[\]@]+\])\)(?:[,;] ?\d\))?$)",
        QRegularExpression::CaseInsensitiveOption);
    const auto match = total.match(formula);
    return match.hasMatch() &&
           (!match.hasCaptured(1) || match.captured(1).toUpper().toStdString() == column_letters(column));
}

Message too_many_rows() {
    return {phrase("A table may have at most %1 rows, which is the limit for a project's records."),
            {limits::records}};
}

Message too_much_text() {
    return {phrase("An imported file may hold at most %1 MiB, unpacked."),
            {limits::import_bytes / limits::mebibyte}};
}

std::string column_letters(std::size_t column) {
    constexpr std::size_t letters = 26;
    return (column < letters ? std::string() : column_letters((column / letters) - 1)) +
           static_cast<char>('A' + (column % letters));
}

} // namespace creel
