#pragma once

#include "content/exchange/table/formats/sheet.h"

#include <map>

namespace creel {

/// A table's bytes, and what the import dialog has changed about reading them. The file is never written.
struct TableSource {
    struct Place {
        std::size_t sheet = 0;
        int line = 0;
        std::size_t column = 0;

        auto operator<=>(const Place&) const = default;
    };

    QString file;
    std::shared_ptr<const std::string> bytes;
    /// Whether the bytes could be in another encoding.
    bool is_text_file = false;
    std::string encoding;
    std::map<Place, std::string> mends;

    Result<Workbook> read() const;
};

} // namespace creel
