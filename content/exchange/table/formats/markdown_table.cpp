#include "content/exchange/table/formats/markdown_table.h"

#include "content/exchange/table/cells/record_names.h"
#include "content/model/findings/finding_codes.h"

#include <QRegularExpression>

#include <algorithm>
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

std::string without_markup(std::string_view cell) {
    constexpr std::size_t longest_marked = 4000;
    if (cell.find_first_of("*_`[<&\\") == std::string_view::npos || cell.size() > longest_marked) {
        return std::string(cell);
    }
    static const QRegularExpression link(R"((?<![\\!])\[([^\[\]]*)\]\([^()]*\))");
    static const QRegularExpression emphasis(
        R"((?<![\w\\])(\*{1,3}|_{1,3}|`)(?=\S)([^*`]*?[^\s\\*`])\1(?!\w))");
    static const QRegularExpression line_break(R"((?<!\\)<br\s*/?>)");
    static const QRegularExpression escaped(R"(\\([[:punct:]]))");
    auto text = from_utf8(cell)
                    .replace(link, "\\1")
                    .replace(emphasis, "\\2")
                    .replace(line_break, "\n")
                    .replace(escaped, "\\1");
    for (const auto& [entity, letter] : {std::pair{"&nbsp;", " "},
                                         {"&ndash;", "–"},
                                         {"&lt;", "<"},
                                         {"&gt;", ">"},
                                         {"&quot;", "\""},
                                         {"&#124;", "|"},
                                         {"&amp;", "&"}}) {
        text.replace(entity, letter);
    }
    return text.toStdString();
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
