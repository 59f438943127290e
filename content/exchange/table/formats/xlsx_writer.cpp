#include "content/exchange/table/formats/xlsx_writer.h"

#include "content/exchange/table/cells/columns.h"
#include "content/exchange/table/cells/record_names.h"
#include "content/store/scratch_folder.h"

#include <QDir>
#include <QScopeGuard>

#include <xlsxwriter.h>

#include <algorithm>
#include <clocale>

namespace creel {
namespace {

/// Excel's cells hold 32,767 characters.
std::vector<std::string> pieces_of(std::string_view text) {
    constexpr std::size_t longest = 32'000;
    std::vector<std::string> pieces;
    while (!text.empty()) {
        auto cut = std::min(longest, text.size());
        while (cut > 1 && cut < text.size() && (static_cast<unsigned char>(text[cut]) & 0xC0U) == 0x80U) {
            --cut;
        }
        const auto piece = text.substr(0, cut);
        // Reading takes one apostrophe off such text.
        pieces.push_back((without_guard(piece) != piece ? "'" : "") + std::string(piece));
        text.remove_prefix(cut);
    }
    return pieces;
}

struct XlsxFormats {
    lxw_format* heading = nullptr;
    lxw_format* text = nullptr;
};

/// Gives how many of the sheet's columns it took, or 0 on a failure.
std::size_t write_xlsx_column(lxw_worksheet* sheet, const XlsxFormats& formats, const TextRows& rows,
                              std::size_t column, std::size_t first) {
    std::size_t taken = 1;
    std::size_t widest = 0;
    bool has_numbers = false;
    bool failed = false;
    const auto write_text = [&](std::size_t row, std::size_t piece, const std::string& text) {
        failed = failed || worksheet_write_string(sheet, static_cast<lxw_row_t>(row),
                                                  static_cast<lxw_col_t>(first + piece), text.c_str(),
                                                  row == 0 ? formats.heading : formats.text) != LXW_NO_ERROR;
    };
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const auto& cell = rows[row][column];
        widest = std::max(widest, cell.text.size());
        if (cell.is_number) {
            has_numbers = true;
            failed = failed ||
                     worksheet_write_number(sheet, static_cast<lxw_row_t>(row), static_cast<lxw_col_t>(first),
                                            from_utf8(cell.text).toDouble(), nullptr) != LXW_NO_ERROR;
            continue;
        }
        for (std::size_t piece = 0; const auto& text : pieces_of(cell.text)) {
            write_text(row, piece++, text);
            taken = std::max(taken, piece);
        }
    }
    for (std::size_t piece = 1; piece < taken; ++piece) {
        write_text(0, piece, rows.front()[column].text + std::string(continued_mark));
    }
    // In a column of text, a range that is typed later does not become a date.
    worksheet_set_column(sheet, static_cast<lxw_col_t>(first), static_cast<lxw_col_t>(first),
                         static_cast<double>(std::clamp<std::size_t>(widest + 3, 8, 45)),
                         has_numbers || rows.size() == 1 ? nullptr : formats.text);
    return failed ? 0 : taken;
}

} // namespace

Result<std::string> write_xlsx(const TextRows& rows, const std::string& sheet_name,
                               const std::string& digest) {
    const auto failed = [](const std::string& cause) {
        return tl::unexpected(Failure{.message = {phrase("Cannot make the workbook: %1"), {cause}}});
    };
    // The library writes only to a named file.
    const auto scratch = ScratchFolder::make_in(QDir::tempPath());
    if (!scratch) {
        return tl::unexpected(scratch.error());
    }
    // It prints numbers with `printf`, which follows the thread's locale.
    auto* const plain = newlocale(LC_ALL_MASK, "C", nullptr);
    const auto restore = qScopeGuard([plain, before = uselocale(plain)] {
        uselocale(before);
        freelocale(plain);
    });
    QFile written(scratch->path() + "/table.xlsx");
    auto* book = workbook_new(QFile::encodeName(written.fileName()).constData());
    if (book == nullptr) {
        return failed(lxw_strerror(LXW_ERROR_MEMORY_MALLOC_FAILED));
    }
    // The start of 1980, as in the zip around it, so that the same table gives the same bytes.
    lxw_doc_properties properties{};
    properties.created = 315'532'800;
    workbook_set_properties(book, &properties);
    if (!digest.empty()) {
        workbook_set_custom_property_string(book, cells_digest_property, digest.c_str());
    }
    auto* sheet = workbook_add_worksheet(book, sheet_name.c_str());
    const XlsxFormats formats{workbook_add_format(book), workbook_add_format(book)};
    format_set_bold(formats.heading);
    format_set_num_format(formats.text, "@");
    worksheet_freeze_panes(sheet, 1, 1);
    std::size_t taken = 1;
    for (std::size_t column = 0, first = 0; column < rows.front().size() && taken > 0;
         ++column, first += taken) {
        taken = write_xlsx_column(sheet, formats, rows, column, first);
    }
    if (const auto closed = workbook_close(book); closed != LXW_NO_ERROR || taken == 0) {
        return failed(lxw_strerror(taken == 0 ? LXW_ERROR_PARAMETER_VALIDATION : closed));
    }
    if (!written.open(QIODevice::ReadOnly)) {
        return failed(written.errorString().toStdString());
    }
    return written.readAll().toStdString();
}

} // namespace creel
