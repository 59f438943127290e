#include "content/exchange/table/table_export.h"

#include "content/exchange/table/cells/cell_writer.h"
#include "content/exchange/table/cells/columns.h"
#include "content/exchange/table/formats/delimited_text.h"
#include "content/exchange/table/formats/table_reader.h"
#include "content/exchange/table/formats/xlsx_writer.h"
#include "content/exchange/table/table_import.h"
#include "content/model/id.h"
#include "content/model/schema/canonical.h"
#include "content/model/schema/project_tables.h"
#include "content/store/imported_file.h"
#include "content/store/output.h"

#include <QCryptographicHash>

#include <algorithm>

namespace creel {
namespace {

CellText exported_cell(const Record& record, const Value& fields, const TableColumn& column,
                       CellReader& reader) {
    if (column.role == TableColumn::Role::id) {
        return {record.id()};
    }
    if (column.role == TableColumn::Role::unknown_fields) {
        const auto unknown = unknown_fields_of(record.table(), fields);
        return unknown.object()->empty() ? CellText() : exact_cell(unknown);
    }
    const auto* written = value_at(fields, column.path);
    const bool is_flawed = std::ranges::any_of(
        record.flaws(), [&column](const Flaw& flaw) { return flaw.field.starts_with(column.path); });
    if (is_flawed) {
        return written != nullptr ? exact_cell(*written) : CellText{std::string(exact_mark)};
    }
    if (written != nullptr) {
        return cell_for(*column.field, *written, reader);
    }
    if (column.is_name()) {
        return {name_from_id(record.id())};
    }
    // A default is shown, so that it can be sorted and summed.
    auto usual = column.usual != nullptr ? cell_for(*column.field, *column.usual, reader) : CellText();
    return usual.text.starts_with(exact_mark) ? CellText() : usual;
}

Result<TextRows> exported_rows(const Snapshot& content, const Kind& kind, const Progress& progress) {
    RecordNames names(content);
    CellReader reader(names);
    const ProjectKind own_kind(content, kind);
    TextRows rows(1);
    for (const auto& column : table_columns(own_kind)) {
        if (!column.is_end()) {
            rows.front().push_back({own_kind.is_metric ? column.metric_heading : column.key});
        }
    }
    bool has_unknown_fields = false;
    for (const auto& record : content.records(kind)) {
        if (!proceed(progress, rows.size() - 1, content.records(kind).size())) {
            return cancelled();
        }
        const auto fields = canonical(record->written(), record->table());
        auto& row = rows.emplace_back();
        for (const auto& column : table_columns(own_kind)) {
            if (!column.is_end()) {
                row.push_back(exported_cell(*record, fields, column, reader));
            }
        }
        has_unknown_fields = has_unknown_fields || !row.back().text.empty();
    }
    for (auto& row : rows) {
        row.resize(row.size() - (has_unknown_fields ? 0 : 1));
    }
    return rows;
}

/// Of the cells as `read_xlsx` gives them back.
std::string cells_digest(const TextRows& rows) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const auto& row : rows) {
        std::string line;
        for (const auto& cell : row) {
            line += cell.is_number
                        ? QByteArray::number(QByteArrayView(cell.text).toDouble(), 'g', 15).toStdString()
                        : cell.text;
            line += '\0';
        }
        hash.addData(QByteArrayView(line + '\n'));
    }
    return hash.result().toHex().toStdString();
}

std::string delimited_bytes(const TextRows& rows, TableFormat format) {
    return "\xEF\xBB\xBF" + write_delimited(rows, format == TableFormat::csv ? ',' : '\t', "\r\n");
}

/// The file's cells, with continued ones joined, if it has the shape of an export of the kind.
std::optional<TextRows> rows_of_export(const Workbook& book, const ProjectKind& kind) {
    const auto& sheet = book.sheets.front();
    QStringList headings;
    // By a column of the sheet: the one that it is, or that it continues.
    std::vector<std::size_t> joined;
    std::size_t width = 0;
    for (const auto& cell : sheet.row(0)) {
        headings.resize(static_cast<qsizetype>(cell.column));
        headings << from_utf8(cell.text);
        width += width > 0 && cell.text.ends_with(continued_mark) ? 0 : 1;
        joined.push_back(width - 1);
    }
    if (book.has_extras || book.sheets.size() > 1 || !is_export_header(kind, headings)) {
        return std::nullopt;
    }
    TextRows rows;
    for (std::size_t index = 0; index < sheet.row_count(); ++index) {
        const auto cells = sheet.row(index);
        if (cells.size() < 2 || cells.front().column != 0 || id_fault(std::string(cells.front().text)) ||
            cells.back().column >= joined.size()) {
            return std::nullopt;
        }
        auto& row = rows.emplace_back(width);
        for (const auto& cell : cells) {
            auto& text = row[joined[cell.column]].text;
            text += index > 0 || text.empty() ? cell.text : std::string_view();
        }
    }
    return rows;
}

/// Text has no room for a digest. But Creel writes records in one way only, which few edits keep to.
bool is_as_creel_writes(const QString& path, const Workbook& book, const Snapshot& content, const Kind& kind,
                        const std::vector<CellText>& header, TableFormat format) {
    Edit shaping;
    for (const auto* other : all_kinds()) {
        for (const auto& record : other != &kind && shapes_tables(*other) ? content.records(*other)
                                                                          : std::span<const RecordPtr>()) {
            shaping.changes.push_back({nullptr, record});
        }
    }
    const auto bare = Snapshot().with(shaping);
    auto rows = import_table(bare, kind, book).and_then([&](const TableImport& own) {
        return exported_rows(bare.with(own.edit), kind, {});
    });
    if (!rows) {
        return false;
    }
    // The kind may have gained fields since.
    for (auto column = rows->front().size(); column-- > 0;) {
        if (std::ranges::count(header, rows->front()[column].text, &CellText::text) == 0) {
            for (auto& row : *rows) {
                row.erase(row.begin() + static_cast<std::ptrdiff_t>(column));
            }
        }
    }
    auto written = delimited_bytes(*rows, format);
    auto found = read_imported_file(path).value_or("");
    // Git may have changed the line ends.
    std::erase(written, '\r');
    std::erase(found, '\r');
    return written == found;
}

enum class EarlierTable : std::uint8_t { foreign, edited, replaceable };

EarlierTable earlier_table(const QString& path, const Snapshot& content, const Kind& kind,
                           TableFormat format) {
    const auto book = read_table_file(path);
    const auto rows = book ? rows_of_export(*book, {content, kind}) : std::nullopt;
    if (!rows) {
        return EarlierTable::foreign;
    }
    if (format == TableFormat::xlsx ? book->digest == cells_digest(*rows)
                                    : is_as_creel_writes(path, *book, content, kind, rows->front(), format)) {
        return EarlierTable::replaceable;
    }
    const auto again = import_table(content, kind, *book);
    return again && !again->is_blocked() && again->unchanged + 1 == rows->size() ? EarlierTable::replaceable
                                                                                 : EarlierTable::edited;
}

} // namespace

std::optional<TableFormat> table_format_of(const QString& path) {
    for (const auto& [ending, format] : {std::pair{".csv", TableFormat::csv},
                                         {".tsv", TableFormat::tsv},
                                         {".tab", TableFormat::tsv},
                                         {".txt", TableFormat::tsv},
                                         {".xlsx", TableFormat::xlsx}}) {
        if (path.endsWith(ending, Qt::CaseInsensitive)) {
            return format;
        }
    }
    return std::nullopt;
}

Result<std::string> table_bytes(const Snapshot& content, const Kind& kind, TableFormat format,
                                const Progress& progress) {
    Report broken;
    for (const auto& record : content.records(kind)) {
        if (record->is_broken()) {
            broken.add(record, record->flaws().front());
        }
    }
    if (auto findings = broken.take(); !findings.empty()) {
        return tl::unexpected(Failure{Failure::Cause::content,
                                      phrase("Some records cannot be read. Mend their files first."),
                                      std::move(findings)});
    }
    return exported_rows(content, kind, progress).and_then([&](const TextRows& rows) {
        return format == TableFormat::xlsx ? write_xlsx(rows, std::string(kind.key), cells_digest(rows))
                                           : delimited_bytes(rows, format);
    });
}

Result<> export_table(const Snapshot& content, const Kind& kind, const QString& path, Force force,
                      const Progress& progress) {
    const auto format = table_format_of(path);
    if (!format) {
        return tl::unexpected(
            Failure{.message = {phrase("%1 must end in .csv, .tsv or .xlsx."), {path.toStdString()}}});
    }
    auto earlier = EarlierTable::foreign;
    const auto is_earlier = [&](const QString& file) {
        earlier = earlier_table(file, content, kind, *format);
        return earlier == EarlierTable::replaceable;
    };
    auto written = table_bytes(content, kind, *format, progress).and_then([&](std::string bytes) {
        return write_output({path, std::move(bytes), is_earlier}, force);
    });
    if (!written && earlier == EarlierTable::edited) {
        written.error().message = {
            phrase(
                "%1 was changed after it was exported, and has values that the project lacks. To keep them, import it first."),
            {path.toStdString()}};
    }
    return written;
}

} // namespace creel
