#include "editor/pages/table/table_source.h"

#include "content/exchange/table/formats/table_reader.h"

namespace creel {

Result<Workbook> TableSource::read() const {
    auto book = read_table(*bytes, file, encoding);
    for (const auto& [place, text] : mends) {
        if (book && place.sheet < book->sheets.size()) {
            book->sheets[place.sheet].mend(place.line, place.column, text);
        }
    }
    return book;
}

} // namespace creel
