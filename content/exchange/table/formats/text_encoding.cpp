#include "content/exchange/table/formats/text_encoding.h"

#include "content/exchange/table/import_options.h"
#include "content/model/findings/finding_codes.h"
#include "content/system/encodings.h"

#include <QStringConverter>

#include <algorithm>

namespace creel {
namespace {

void unify_line_ends(std::string& text) {
    std::size_t kept = text.find('\r');
    if (kept == std::string::npos) {
        return;
    }
    for (std::size_t at = kept; at < text.size(); ++at) {
        if (text[at] != '\r' || text[at + 1] != '\n') {
            text[kept++] = text[at] == '\r' ? '\n' : text[at];
        }
    }
    text.resize(kept);
}

} // namespace

bool is_encoding(const std::string& name) {
    return system::to_utf8({}, name, 0).has_value();
}

Result<std::string> decoded_text(std::string_view bytes, const std::string& encoding, const QString& file) {
    const auto marked = QStringConverter::encodingForData(QByteArrayView(bytes));
    const auto named = encoding.empty() ? "UTF-8" : encoding;
    const auto name = marked ? QStringConverter::nameForEncoding(*marked) : named;
    auto converted = system::to_utf8(bytes, name, limits::import_bytes);
    if (!converted) {
        return file_fault(codes::bad_table, file.toStdString(),
                          {phrase("There is no encoding %1."), {in_quotes(name)}});
    }
    auto [text, is_whole] = std::move(*converted);
    if (text.size() > limits::import_bytes) {
        return file_fault(codes::limit, file.toStdString(), too_much_text());
    }
    constexpr std::string_view bom = "\xEF\xBB\xBF";
    std::size_t start = 0;
    while (text.compare(start, bom.size(), bom) == 0) {
        start += bom.size();
    }
    text.erase(0, start);
    // Old programs end a file with Ctrl+Z, or pad it.
    text.erase(text.find_last_not_of(std::string_view("\x1A\0", 2)) + 1);
    unify_line_ends(text);
    // iconv lets code points past Unicode's last one through.
    if (const auto zero = text.find('\0');
        !is_whole || zero != std::string::npos || !QByteArrayView(text).isValidUtf8()) {
        const auto line =
            1 + static_cast<int>(std::ranges::count(std::string_view(text).substr(0, zero), '\n'));
        return file_fault(
            codes::table_guess, file.toStdString(),
            {phrase(
                 "Line %1 is not text in %2. Name the file's encoding, such as windows-1252, shift_jis or utf-16le, with %3. Or save the table as CSV UTF-8 or xlsx."),
             {line, name, import_controls::encoding.name()}},
            line);
    }
    return text;
}

} // namespace creel
