#include "content/exchange/table/formats/table_reader.h"

#include "content/exchange/table/formats/delimited_text.h"
#include "content/exchange/table/formats/markdown_table.h"
#include "content/exchange/table/formats/text_encoding.h"
#include "content/exchange/table/formats/xlsx_reader.h"
#include "content/model/findings/finding_codes.h"
#include "content/store/imported_file.h"

namespace creel {
namespace {

Result<> read_text_table(std::string_view text, Workbook& book) {
    if (text.find_first_not_of(",;|\"\t\n ") == std::string_view::npos) {
        return {};
    }
    const auto start = QByteArrayView(text.substr(0, 200)).toByteArray().trimmed().toLower();
    if (start.startsWith("<?xml") || start.startsWith("<html") || start.startsWith("<!doctype") ||
        start.startsWith("<table")) {
        return file_fault(
            codes::bad_table, book.file.toStdString(),
            phrase("This is HTML or XML, which Creel does not read as a table. Save it as xlsx or CSV."));
    }
    if (auto done = read_markdown_tables(text, book); !done || !book.sheets.empty()) {
        return done;
    }
    return read_delimited(text, book.file).map([&book](TableSheet sheet) {
        book.sheets.push_back(std::move(sheet));
    });
}

} // namespace

bool is_workbook(std::string_view bytes) {
    return bytes.starts_with("PK\x03\x04");
}

Result<Workbook> read_table(std::string_view bytes, const QString& file, const std::string& encoding) {
    if (bytes.size() > limits::import_bytes) {
        return file_fault(codes::limit, file.toStdString(), too_much_text());
    }
    if (bytes.starts_with("\xD0\xCF\x11\xE0")) {
        return file_fault(
            codes::bad_table, file.toStdString(),
            phrase(
                "This is an old Excel file (.xls), or a workbook with a password. Save it as xlsx or CSV, without a password."));
    }
    Workbook book{.file = file};
    const auto done = is_workbook(bytes)
                          ? read_xlsx(bytes, book)
                          : decoded_text(bytes, encoding, file).and_then([&book](const std::string& text) {
                                return read_text_table(text, book);
                            });
    if (!done) {
        return tl::unexpected(done.error());
    }
    std::erase_if(book.sheets, [](const TableSheet& sheet) { return sheet.row_count() == 0; });
    if (book.sheets.empty()) {
        return file_fault(codes::bad_table, file.toStdString(), phrase("The table is empty."));
    }
    return book;
}

Result<Workbook> read_table_file(const QString& path, const std::string& encoding) {
    return read_imported_file(path).and_then(
        [&](const std::string& bytes) { return read_table(bytes, path, encoding); });
}

} // namespace creel
