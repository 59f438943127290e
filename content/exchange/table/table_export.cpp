#include "content/exchange/table/table_export.h"

#include "content/exchange/table/cell_writer.h"
#include "content/exchange/table/columns.h"
#include "content/exchange/table/delimited_text.h"
#include "content/exchange/table/table_reader.h"
#include "content/exchange/table/xlsx_writer.h"
#include "content/model/canonical.h"
#include "content/model/id.h"
#include "content/store/output.h"

#include <algorithm>

namespace creel {
namespace {

CellText exported_cell(const Record& record, const Value& fields, const TableColumn& column,
                       CellReader& reader) {
    if (column.role == TableColumn::Role::id) {
        return {record.id()};
    }
    if (column.role == TableColumn::Role::unknown_fields) {
        const auto unknown = unknown_fields_of(record.kind(), fields);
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
    TextRows rows(1);
    for (const auto& column : table_columns(kind)) {
        if (!column.is_end()) {
            rows.front().push_back({column.key});
        }
    }
    bool has_unknown_fields = false;
    for (const auto& record : content.records(kind)) {
        if (!proceed(progress, rows.size() - 1, content.records(kind).size())) {
            return cancelled();
        }
        const auto fields = canonical(record->written(), kind.table());
        auto& row = rows.emplace_back();
        for (const auto& column : table_columns(kind)) {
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

bool is_earlier_export(const QString& path, const Kind& kind) {
    const auto book = read_table_file(path);
    if (!book || book->has_extras || book->sheets.size() > 1) {
        return false;
    }
    const auto& sheet = book->sheets.front();
    QStringList headings;
    for (const auto& cell : sheet.row(0)) {
        headings.resize(static_cast<qsizetype>(cell.column));
        headings << from_utf8(cell.text);
    }
    for (std::size_t row = 1; row < sheet.row_count(); ++row) {
        const auto cells = sheet.row(row);
        if (cells.size() < 2 || cells.front().column != 0 || id_fault(std::string(cells.front().text)) ||
            std::cmp_greater_equal(cells.back().column, headings.size())) {
            return false;
        }
    }
    return is_export_header(kind, headings);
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
        return format == TableFormat::xlsx
                   ? write_xlsx(rows, std::string(kind.key))
                   : "\xEF\xBB\xBF" + write_delimited(rows, format == TableFormat::csv ? ',' : '\t', "\r\n");
    });
}

Result<> export_table(const Snapshot& content, const Kind& kind, const QString& path, Force force,
                      const Progress& progress) {
    const auto format = table_format_of(path);
    if (!format) {
        return tl::unexpected(
            Failure{.message = {phrase("%1 must end in .csv, .tsv or .xlsx."), {path.toStdString()}}});
    }
    return table_bytes(content, kind, *format, progress).and_then([&](std::string bytes) {
        return write_output(
            {path, std::move(bytes), [&kind](const QString& old) { return is_earlier_export(old, kind); }},
            force);
    });
}

} // namespace creel
