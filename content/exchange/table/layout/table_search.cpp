#include "content/exchange/table/layout/table_search.h"

#include "content/exchange/table/cells/record_names.h"
#include "content/exchange/table/layout/heading_units.h"
#include "content/model/findings/finding_codes.h"

#include <algorithm>
#include <set>

namespace creel {
namespace {

struct HeaderGuess {
    std::size_t row = 0;
    std::size_t headings = 0;
};

HeaderGuess guess_header(const TableSheet& sheet, const ProjectKind& kind, const ImportOptions& options) {
    HeaderGuess best;
    std::size_t best_cells = 0;
    std::size_t widest = 0;
    std::size_t widest_row = 0;
    for (std::size_t row = 0, seen = 0;
         row < std::min(sheet.row_count(), table_limits::title_rows) && seen < 5 * table_limits::columns;
         ++row) {
        const auto cells = sheet.row(row);
        seen += cells.size();
        auto headings = headings_in(cells, kind);
        for (const auto& chosen : options.headings) {
            headings += std::ranges::any_of(cells,
                                            [&](const SheetCell& cell) {
                                                return same_heading(from_utf8(cell.text), chosen.first);
                                            })
                            ? 1
                            : 0;
        }
        // A title may be the kind's name, which is a heading too.
        if (headings > best.headings || (headings > 0 && headings == best.headings && best_cells == 1 &&
                                         (cells.size() > 1 || row == best.row + 1))) {
            best = {row, headings};
            best_cells = cells.size();
        }
        if (cells.size() > widest + (row > 0 && widest > 1 ? 1 : 0)) {
            widest = cells.size();
            widest_row = row;
        }
    }
    const bool is_title =
        best_cells == 1 && widest > 2 && widest_row > best.row && sheet.row(best.row + 1).size() > 1;
    return best.headings == 0 || is_title ? HeaderGuess{widest_row, 0} : best;
}

bool is_named_for(const TableSheet& sheet, const Kind& kind) {
    const auto name = without_bracketed(from_utf8(sheet.name).left(200));
    return same_heading(name, from_utf8(kind.key)) || same_heading(name, kind.one.english) ||
           same_heading(name, kind.many.english);
}

/// How well a sheet suits a kind.
struct SheetFit {
    HeaderGuess header;
    bool is_named = false;
    /// By its name, or by its headings.
    bool is_for_another_kind = false;
    bool is_hidden = false;

    auto rank() const {
        return std::tuple(!is_hidden && header.headings > 0, is_named, !is_for_another_kind, header.headings);
    }
};

SheetFit sheet_fit(const TableSheet& sheet, const ProjectKind& kind, const ImportOptions& options) {
    SheetFit fit{.header = options.has_header ? guess_header(sheet, kind, options) : HeaderGuess{0, 1},
                 .is_named = is_named_for(sheet, kind),
                 .is_hidden = sheet.hidden};
    fit.is_for_another_kind = !fit.is_named && std::ranges::any_of(all_kinds(), [&](const Kind* other) {
        return is_named_for(sheet, *other) ||
               (options.has_header &&
                headings_in(sheet.row(fit.header.row), {{}, *other}) > fit.header.headings);
    });
    return fit;
}

/// What there is to say about the sheets that are not read.
std::optional<Finding> other_sheets(const Workbook& book, const std::vector<SheetFit>& fits,
                                    std::size_t read) {
    const auto& best = fits[read];
    std::vector<Message::Argument> rivals;
    bool is_sure = best.is_named;
    for (std::size_t index = 0; index < fits.size(); ++index) {
        const auto& fit = fits[index];
        if (index != read && !fit.is_hidden && (!fit.is_for_another_kind || best.is_for_another_kind) &&
            fit.header.headings >= std::clamp<std::size_t>(best.header.headings, 1, 2)) {
            rivals.emplace_back(in_quotes(book.sheets[index].name));
            is_sure = is_sure && !fit.is_named;
        }
    }
    const auto name = in_quotes(book.sheets[read].name);
    const auto control = import_controls::sheet.name();
    if (best.is_hidden && fits.size() > 1) {
        return Finding{
            .code = codes::table_guess,
            .message = {phrase("The sheet %1 suits best, but it is hidden. Choose a sheet with %2."),
                        {name, control}}};
    }
    if (rivals.empty()) {
        return std::nullopt;
    }
    if (is_sure) {
        return Finding{.code = codes::unread_sheet,
                       .message = {phrase("Only the sheet %1 is read, and not %2."), {name, listed(rivals)}}};
    }
    return Finding{
        .code = codes::table_guess,
        .message = {phrase("The table could be on the sheet %1, or on %2. Choose a sheet with %3."),
                    {name, listed(rivals), control}}};
}

/// Whether what would be passed over as titles has a header and rows of its own.
bool has_table_above(const TableSheet& sheet, std::size_t header, const ProjectKind& kind) {
    for (std::size_t row = 0; row + 1 < header; ++row) {
        const auto cells = sheet.row(row);
        const auto headings = headings_in(cells, kind);
        if (headings > 1 && headings * 3 >= cells.size() * 2 && headings_in(sheet.row(row + 1), kind) < 2 &&
            sheet.row(row + 1).size() > 1) {
            return true;
        }
    }
    return false;
}

} // namespace

TableStart find_table(const Workbook& book, const ProjectKind& kind, const ImportOptions& options) {
    std::vector<SheetFit> fits;
    fits.reserve(book.sheets.size());
    for (const auto& sheet : book.sheets) {
        fits.push_back(sheet_fit(sheet, kind, options));
    }
    const auto best =
        static_cast<std::size_t>(std::ranges::max_element(fits, {}, &SheetFit::rank) - fits.begin());
    TableStart start{.sheet = options.sheet.value_or(best)};
    start.row = fits[start.sheet].header.row;
    if (auto finding = options.sheet ? std::nullopt : other_sheets(book, fits, best)) {
        start.is_sheet_in_doubt = finding->blocks();
        start.findings.push_back(std::move(*finding));
    }
    const auto& sheet = book.sheets[start.sheet];
    if (has_table_above(sheet, start.row, kind)) {
        start.findings.push_back(
            {.code = codes::bad_table,
             .message = {phrase("Line %1: %2"), {sheet.line(start.row), second_table()}}});
    }
    return start;
}

bool same_heading(const QString& first, const QString& second) {
    return name_key(first) == name_key(second) ||
           (!folded_words(first).isEmpty() && folded_words(first) == folded_words(second));
}

Message second_table() {
    return phrase(
        "A second table starts here, with other columns. Import each from a file or a sheet of its own.");
}

std::size_t headings_in(const std::vector<SheetCell>& row, const ProjectKind& kind) {
    std::set<const TableColumn*> named;
    for (const auto& cell : row) {
        named.insert(cell.type == CellType::text
                         ? match_heading(kind, from_utf8(cell.text.substr(0, 500))).column
                         : nullptr);
    }
    named.erase(nullptr);
    return named.size();
}

} // namespace creel
