#include "content/exchange/table/formats/markdown_table.h"

#include "content/exchange/table/cells/record_names.h"
#include "content/model/findings/finding_codes.h"

#include <md4c.h>

#include <algorithm>
#include <map>
#include <utility>

namespace creel {
namespace {

std::string_view without_margins(std::string_view line) {
    line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t")));
    return line.substr(0, line.find_last_not_of(" \t") + 1);
}

bool has_pipe(std::string_view line) {
    return line.find('|') != std::string_view::npos;
}

/// `| --- | :-: |`
bool is_rule(std::string_view line) {
    return line.find_first_not_of("|-:+ \t") == std::string_view::npos && has_pipe(line) &&
           line.find('-') != std::string_view::npos;
}

/// What a reader sees of a piece of a cell. Markup that is not known here stays as it was typed.
int append_shown(MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* shown) {
    static const std::map<std::string_view, std::string_view> known{
        {"&nbsp;", " "}, {"&ndash;", "–"}, {"&lt;", "<"},  {"&gt;", ">"},   {"&quot;", "\""},
        {"&#124;", "|"}, {"&amp;", "&"},   {"<br>", "\n"}, {"<br/>", "\n"}, {"<br />", "\n"}};
    const std::string_view piece(text, size);
    const auto found = type == MD_TEXT_ENTITY || type == MD_TEXT_HTML ? known.find(piece) : known.end();
    static_cast<std::string*>(shown)->append(found != known.end() ? found->second : piece);
    return 0;
}

/// md4c reads each cell by itself. It gives no line numbers, and would end a table at a page break.
std::string without_markup(std::string_view cell) {
    if (cell.find_first_of("*_`[<&\\") == std::string_view::npos) {
        return std::string(cell);
    }
    const auto pass = [](auto /*type*/, void* /*detail*/, void* /*shown*/) { return 0; };
    const MD_PARSER parser{.flags = MD_FLAG_TABLES,
                           .enter_block = pass,
                           .leave_block = pass,
                           .enter_span = pass,
                           .leave_span = pass,
                           .text = append_shown};
    const auto table = "| " + std::string(cell) + " |\n|---|\n";
    std::string shown;
    return md_parse(table.data(), static_cast<MD_SIZE>(table.size()), &parser, &shown) == 0
               ? shown
               : std::string(cell);
}

std::optional<Message> add_markdown_row(TableSheet& sheet, std::string_view row, int line) {
    std::size_t column = 0;
    for (std::size_t first = row.starts_with('|') ? 1 : 0; first < row.size(); ++column) {
        auto past = first;
        while (past < row.size() && row[past] != '|') {
            past += row[past] == '\\' ? 2 : 1;
        }
        if (auto passed =
                sheet.add(line, {without_markup(without_margins(row.substr(first, past - first))), column})) {
            return passed;
        }
        first = past + 1;
    }
    sheet.end_row(line, column);
    return std::nullopt;
}

std::optional<Message> start_markdown_table(Workbook& book, std::string_view title, std::string_view header,
                                            int line) {
    if (book.sheets.size() == table_limits::sheets) {
        return Message(phrase("A file may have at most %1 tables."), {table_limits::sheets});
    }
    TableSheet sheet;
    title.remove_prefix(std::min(title.size(), title.find_first_not_of("# ")));
    sheet.name = title.empty() ? std::to_string(book.sheets.size() + 1)
                               : from_utf8(title.substr(0, 200)).toStdString();
    if (std::ranges::count(book.sheets, sheet.name, &TableSheet::name) > 0) {
        sheet.name += ' ' + std::to_string(book.sheets.size() + 1);
    }
    if (!book.sheets.empty()) {
        sheet.follow(book.sheets.back());
    }
    return add_markdown_row(book.sheets.emplace_back(std::move(sheet)), header, line);
}

class MarkdownReader {
public:
    explicit MarkdownReader(Workbook& book) : book_(book) {}

    std::optional<Message> take_gap() {
        after_gap_ = true;
        return std::nullopt;
    }

    std::optional<Message> take(std::string_view row, std::string_view next, int line) {
        if (row.empty() || is_rule(row)) {
            return std::nullopt;
        }
        const bool may_start = std::exchange(after_gap_, false) || !in_table_;
        // A table within the quotes of a CSV cell is only text.
        quotes_ += book_.sheets.empty() ? std::ranges::count(row, '"') : 0;
        if (may_start && has_pipe(row) && is_rule(next) && quotes_ % 2 == 0) {
            in_table_ = true;
            return std::exchange(header_, row) == row ? std::nullopt
                                                      : start_markdown_table(book_, title_, row, line);
        }
        in_table_ = in_table_ && has_pipe(row);
        title_ = row.starts_with('#') ? row : title_;
        if (constexpr std::size_t most_kept = 500; !in_table_ && book_.prose.size() < most_kept) {
            book_.prose.emplace_back(line, row.substr(0, most_kept));
        }
        return in_table_ ? add_markdown_row(book_.sheets.back(), row, line) : std::nullopt;
    }

private:
    Workbook& book_;
    std::string_view title_;
    std::string_view header_;
    std::ptrdiff_t quotes_ = 0;
    bool in_table_ = false;
    bool after_gap_ = false;
};

} // namespace

Result<> read_markdown_tables(std::string_view text, Workbook& book) {
    MarkdownReader reader(book);
    const auto line_at = [text](std::size_t at) {
        return at < text.size() ? text.substr(at, text.find('\n', at) - at) : std::string_view();
    };
    int line = 0;
    for (std::size_t at = has_pipe(text) ? 0 : text.size(); at < text.size();) {
        const auto row = line_at(at);
        at += row.size() + 1;
        ++line;
        if (auto passed = row.empty()
                              ? reader.take_gap()
                              : reader.take(without_margins(row), without_margins(line_at(at)), line)) {
            return file_fault(codes::limit, book.file.toStdString(), std::move(*passed), line);
        }
    }
    if (book.sheets.empty()) {
        book.prose.clear();
    }
    return {};
}

} // namespace creel
