#include "content/exchange/table/sheet.h"

namespace creel {

std::optional<Message> TableSheet::add(int line, const SheetCell& cell) {
    if (cell.text.find_first_not_of(" \t\r\n") == std::string_view::npos) {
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
                      static_cast<std::uint16_t>(cell.column), cell.type});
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

std::vector<SheetCell> TableSheet::row(std::size_t index) const {
    const std::size_t past = index + 1 < rows_.size() ? rows_[index + 1].first_cell : cells_.size();
    std::vector<SheetCell> cells;
    cells.reserve(past - rows_[index].first_cell);
    for (std::size_t at = rows_[index].first_cell; at < past; ++at) {
        const auto& stored = cells_[at];
        cells.push_back(
            {std::string_view(text_).substr(stored.offset, stored.size), stored.column, stored.type});
    }
    return cells;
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
