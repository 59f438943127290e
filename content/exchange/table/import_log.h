#pragma once

#include "content/exchange/table/row_importer.h"
#include "content/exchange/table/table_import.h"

namespace creel {

/// Turns remarks about rows into an import's findings, and only counts those past a few of each sort.
class ImportLog {
public:
    ImportLog(TableImport& result, const QString& file) : result_(result), file_(file.toStdString()) {}

    /// `is_skipped` makes a warning of an error.
    void add(int line, const RecordKey& record, const RowRemark& remark, bool is_skipped);
    bool has_room(const FindingCode& code, Severity severity);
    /// Sorts the findings, and says how many were left out.
    void finish();

private:
    TableImport& result_;
    std::string file_;
    std::map<std::pair<FindingCode, Severity>, std::size_t> counts_;
};

} // namespace creel
