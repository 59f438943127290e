#pragma once

#include "content/exchange/table/table_import.h"
#include "tests/support/fixtures.h"

namespace creel::test {

/// A table that cannot be read gives only its findings.
TableImport imported(std::string_view bytes, const Snapshot& content = {}, const ImportOptions& options = {},
                     std::string_view kind = "fish");

/// The written fields of what it adds and changes, by id; or its messages as one text, if it is blocked.
Value records_of(const TableImport& result);

/// `code:line` for each finding, in one text.
QString codes_of(const TableImport& result);
QString messages_of(const TableImport& result);

} // namespace creel::test
