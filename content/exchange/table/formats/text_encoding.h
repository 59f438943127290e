#pragma once

#include "content/exchange/table/formats/sheet.h"

namespace creel {

/// Whether iconv reads it.
bool is_encoding(const std::string& name);

/// Bytes in the encoding that their BOM shows, or else the named one, or else UTF-8. It gives UTF-8 without a
/// BOM, and with LF for every line end. Bytes that are no text in that encoding are a `table-guess`.
Result<std::string> decoded_text(std::string_view bytes, const std::string& encoding, const QString& file);

} // namespace creel
