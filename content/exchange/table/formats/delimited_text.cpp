#include "content/exchange/table/formats/delimited_text.h"

#include "content/exchange/table/cells/columns.h"
#include "content/exchange/table/cells/record_names.h"
#include "content/model/findings/finding_codes.h"

#include <algorithm>
#include <map>

namespace creel {
namespace {

constexpr auto nowhere = std::string_view::npos;

std::string_view unguarded(std::string_view text) {
    // The other way to keep 007 from becoming 7.
    const bool is_text_formula = text.starts_with("=\"") && text.find('"', 2) == text.size() - 1;
    return is_text_formula ? text.substr(2, text.size() - 3) : without_guard(text);
}

/// Gives one cell after another.
class Splitter {
public:
    Splitter(std::string_view text, char separator, int first_line = 1)
        : text_(text), separator_(separator), line_(first_line) {}

    bool next() {
        if (at_ > text_.size() || (at_ == text_.size() && ends_row)) {
            return false;
        }
        column = ends_row ? 0 : column + 1;
        row_line = ends_row ? line_ : row_line;
        if (!take_quoted()) {
            const auto first = at_;
            while (!is_cell_end(at_)) {
                ++at_;
            }
            cell = text_.substr(first, at_ - first);
        }
        ends_row = at_ == text_.size() || text_[at_] == '\n';
        line_ += ends_row ? 1 : 0;
        ++at_;
        return true;
    }

    std::string_view cell;
    std::size_t column = 0;
    int row_line = 0;
    bool ends_row = true;
    /// Whether a cell so far had an opening quote that nothing closes. It is given as it stands.
    bool met_open_quote = false;

private:
    bool is_cell_end(std::size_t at) const {
        return at >= text_.size() || text_[at] == separator_ || text_[at] == '\n';
    }

    std::size_t past_spaces(std::size_t at) const {
        while (at < text_.size() && text_[at] == ' ') {
            ++at;
        }
        return at;
    }

    /// `"The "Big" one, old"`: the quote on this line that ends the cell and leaves those within paired.
    std::size_t loose_closing(std::size_t first) const {
        constexpr std::size_t reach = 1000;
        bool is_paired = true;
        for (auto at = first; at < std::min(text_.size(), first + reach) && text_[at] != '\n'; ++at) {
            if (text_[at] == '"') {
                if (is_cell_end(at + 1)) {
                    return is_paired ? at : nowhere;
                }
                is_paired = !is_paired;
            }
        }
        return nowhere;
    }

    bool take_quoted() {
        const auto first = past_spaces(at_) + 1;
        if (first > text_.size() || text_[first - 1] != '"') {
            return false;
        }
        auto closing = text_.find('"', first);
        while (closing != nowhere && text_.substr(closing + 1).starts_with('"')) {
            closing = text_.find('"', closing + 2);
        }
        if (closing == nowhere || !is_cell_end(past_spaces(closing + 1))) {
            met_open_quote = met_open_quote || closing == nowhere ||
                             text_.substr(first, closing - first).find('\n') != nowhere;
            closing = loose_closing(first);
        }
        if (closing == nowhere) {
            return false;
        }
        unquoted_.clear();
        for (auto at = first; at < closing; ++at) {
            unquoted_ += text_[at];
            line_ += text_[at] == '\n' ? 1 : 0;
            at += text_[at] == '"' && text_[at + 1] == '"' ? 1 : 0;
        }
        cell = unquoted_;
        at_ = past_spaces(closing + 1);
        return true;
    }

    std::string_view text_;
    char separator_;
    int line_;
    std::size_t at_ = 0;
    std::string unquoted_;
};

/// How well a separator suits the start of a text.
struct SeparatorFit {
    /// The most cells of one row of several that name a field.
    std::size_t headings = 0;
    /// How many rows have the commonest width above one.
    std::size_t even_rows = 0;
    std::size_t rows = 0;
    /// Whether a row is nothing but `name` or `id`.
    bool has_lone_heading = false;
};

SeparatorFit fit_of(std::string_view start, char separator) {
    SeparatorFit fit;
    std::map<std::size_t, std::size_t> rows_by_width;
    std::size_t headings = 0;
    bool is_filled = false;
    for (Splitter cells(start, separator); fit.rows < table_limits::title_rows && cells.next();) {
        is_filled = is_filled || !cells.cell.empty();
        headings +=
            !cells.cell.empty() && cells.column < table_limits::title_rows && names_any_column(cells.cell)
                ? 1
                : 0;
        if (!cells.ends_row || !is_filled) {
            continue;
        }
        ++fit.rows;
        if (cells.column > 0) {
            fit.headings = std::max(fit.headings, headings);
            fit.even_rows = std::max(fit.even_rows, ++rows_by_width[cells.column]);
        } else if (const auto word = folded_words(from_utf8(cells.cell)); word == "name" || word == "id") {
            fit.has_lone_heading = true;
        }
        headings = 0;
        is_filled = false;
    }
    return fit;
}

/// A line end for a table of one column.
char likely_separator(std::string_view text) {
    const auto start = text.substr(0, 1U << 17U);
    char best = '\n';
    SeparatorFit best_fit;
    for (const char separator : {'\t', ';', ',', '|'}) {
        const auto fit = start.find(separator) != nowhere ? fit_of(start, separator) : SeparatorFit();
        const bool is_one_column =
            fit.headings < 2 && (fit.has_lone_heading || (fit.headings == 0 && fit.even_rows * 3 < fit.rows));
        if (!is_one_column &&
            std::pair(fit.headings, fit.even_rows) > std::pair(best_fit.headings, best_fit.even_rows)) {
            best = separator;
            best_fit = fit;
        }
    }
    return best;
}

/// Excel's `sep=;`, perhaps in quotes or padded to the table's width.
std::optional<char> named_separator(std::string_view first_line) {
    first_line.remove_prefix(first_line.starts_with('"') ? 1 : 0);
    const bool is_named = first_line.size() > 4 && from_utf8(first_line.substr(0, 4)).toLower() == "sep=" &&
                          first_line.find_first_not_of("\",;\t ", 5) == nowhere && first_line[4] != '"' &&
                          static_cast<unsigned char>(first_line[4]) < 0x80U;
    return is_named ? std::optional(first_line[4]) : std::nullopt;
}

} // namespace

Result<TableSheet> read_delimited(std::string_view text, const QString& file) {
    const auto first_line = text.substr(0, text.find('\n'));
    const auto named = named_separator(first_line);
    text.remove_prefix(named ? first_line.size() : 0);
    TableSheet sheet;
    sheet.separator = named ? *named : likely_separator(text);
    for (Splitter cells(text, sheet.separator); cells.next();) {
        // Spreadsheets do not always quote what they put between tabs.
        if (cells.met_open_quote && sheet.separator != '\t') {
            return file_fault(
                codes::bad_table, file.toStdString(),
                {phrase(
                     "Line %1, column %2: the quote that opens this cell is never closed. Close it, or remove it."),
                 {cells.row_line, column_letters(cells.column)}},
                cells.row_line);
        }
        if (!cells.cell.empty()) {
            if (auto passed = sheet.add(cells.row_line, {unguarded(cells.cell), cells.column})) {
                return file_fault(codes::limit, file.toStdString(), std::move(*passed), cells.row_line);
            }
        }
        if (cells.ends_row) {
            sheet.end_row(cells.row_line, cells.column + 1);
        }
    }
    return sheet;
}

Result<std::vector<std::vector<std::string>>> read_cell_block(std::string_view text) {
    std::vector<std::vector<std::string>> block;
    std::size_t count = 0;
    for (Splitter cells(text, '\t'); cells.next();) {
        if (cells.column == 0) {
            block.emplace_back();
        }
        if (++count > table_limits::items || block.size() > table_limits::rows) {
            return file_fault(codes::limit, {},
                              phrase("That is too many cells to paste. Import them from a file."));
        }
        block.back().emplace_back(unguarded(cells.cell));
    }
    return block;
}

std::string write_delimited(const TextRows& rows, char separator, std::string_view line_end) {
    // A spreadsheet that splits at another mark must not find a formula behind it.
    const std::string_view special = separator == '\t' ? "\t\r\n\"" : "\t\r\n\",;|";
    std::string text;
    for (const auto& row : rows) {
        for (const auto& cell : row) {
            const std::string_view quote = cell.text.find_first_of(special) != nowhere ? "\"" : "";
            text.append(&cell == row.data() ? 0 : 1, separator).append(quote);
            text += !cell.is_number && starts_like_formula(cell.text) ? "'" : "";
            for (const char byte : cell.text) {
                text.append(byte == '"' ? 2 : 1, byte);
            }
            text += quote;
        }
        text += line_end;
    }
    return text;
}

} // namespace creel
