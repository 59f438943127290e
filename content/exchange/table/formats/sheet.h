#pragma once

#include "content/model/findings/failure.h"
#include "content/model/limits.h"

#include <QString>

#include <deque>

namespace creel {

namespace table_limits {
/// The most records, and room for titles.
inline constexpr std::size_t rows = limits::records + 100;
inline constexpr std::size_t columns = 1000;
inline constexpr std::size_t cells = 8'000'000;
inline constexpr std::size_t sheets = 1000;
/// Of lists, in the whole table and in one cell.
inline constexpr std::size_t items = 2'000'000;
inline constexpr std::size_t items_in_cell = 20'000;
/// Rows that are searched for the header.
inline constexpr std::size_t title_rows = 100;
} // namespace table_limits

/// Only a workbook knows of any but text.
enum class CellType : std::uint8_t {
    text,
    number,
    /// A number that its format shows in thousands or millions, without saying so.
    scaled,
    /// A number whose formula sums up its own column.
    total,
    date,
    error,
    uncomputed
};

struct SheetCell {
    std::string_view text;
    std::size_t column = 0;
    CellType type = CellType::text;
    /// Whether it repeats the cell to its left, with which it is merged.
    bool is_copy = false;
};

/// The cells of a table that hold something. Empty rows and cells take no memory.
class TableSheet {
public:
    std::string name;
    bool hidden = false;
    /// Of delimited text; otherwise 0.
    char separator = 0;

    /// Cells come in reading order. Gives the limit that it would pass, if any.
    std::optional<Message> add(int line, const SheetCell& cell);
    /// Says how many cells, empty or not, the row that starts on this line had.
    void end_row(int line, std::size_t width);
    /// Counts an earlier sheet of the same file against the limits.
    void follow(const TableSheet& earlier);
    /// Writes over one cell of the row on that line. A row that is left empty goes, unless it is the only
    /// one.
    void mend(int line, std::size_t column, std::string_view text);

    std::size_t row_count() const { return rows_.size(); }
    std::vector<SheetCell> row(std::size_t index) const;
    int line(std::size_t row) const { return rows_[row].line; }
    std::size_t width(std::size_t row) const { return rows_[row].width; }

private:
    struct Stored {
        std::uint32_t offset = 0;
        std::uint32_t size = 0;
        std::uint16_t column = 0;
        CellType type = CellType::text;
        bool is_copy = false;
    };
    struct Row {
        int line = 0;
        std::uint32_t first_cell = 0;
        std::size_t width = table_limits::columns;
    };

    std::string text_;
    std::deque<Stored> cells_;
    std::vector<Row> rows_;
    std::size_t file_rows_ = 0;
    std::size_t file_cells_ = 0;
    std::size_t file_bytes_ = 0;
};

/// One file: a sheet for delimited text, or one for each tab or Markdown table.
struct Workbook {
    QString file;
    std::vector<TableSheet> sheets;
    /// Whether it holds what no export does: several tabs, formulas, comments or drawings.
    bool has_extras = false;
    /// What an exported workbook says its cells were when it left Creel.
    std::string digest;
    /// The first lines of a Markdown file that are in no table, by their numbers.
    std::vector<std::pair<int, std::string>> prose;
};

/// The custom property that holds `Workbook::digest`.
inline constexpr const char* cells_digest_property = "creel_digest";

/// A cell to be written.
struct CellText {
    std::string text;
    bool is_number = false;
};
using TextRows = std::vector<std::vector<CellText>>;

/// Whether a spreadsheet would run it, once any apostrophes before it are gone.
bool starts_like_formula(std::string_view text);
/// Without the apostrophe that an export puts before such text.
std::string_view without_guard(std::string_view text);

/// Whether a formula, such as `SUM(B2:B9)`, sums up the column that it stands in.
bool is_total_formula(const QString& formula, std::size_t column);

Message too_many_rows();
Message too_much_text();

/// 0 is `A`, and 26 is `AA`.
std::string column_letters(std::size_t column);

} // namespace creel
