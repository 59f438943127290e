#include "tests/content/exchange/table/imported.h"

#include "content/exchange/table/formats/table_reader.h"

namespace creel::test {

TableImport imported(std::string_view bytes, const Snapshot& content, const ImportOptions& options,
                     std::string_view kind) {
    auto result = read_table(bytes, "table").and_then([&](const Workbook& book) {
        return import_table(content, *find_kind(kind), book, options);
    });
    return result ? std::move(*result) : TableImport{.findings = result.error().findings};
}

Value records_of(const TableImport& result) {
    if (result.is_blocked()) {
        return messages_of(result).toStdString();
    }
    Value records = Value::Object{};
    for (const auto& change : result.edit.changes) {
        records[change.after->id()] = change.after->written();
    }
    return records;
}

QString codes_of(const TableImport& result) {
    QStringList codes;
    for (const auto& finding : result.findings) {
        codes << QString::fromStdString(std::string(finding.code) + ':' + std::to_string(finding.line));
    }
    return codes.join(' ');
}

QString messages_of(const TableImport& result) {
    QStringList messages;
    for (const auto& finding : result.findings) {
        messages << QString::fromStdString(finding.message.text());
    }
    return messages.join('\n');
}

} // namespace creel::test
