#include "content/exchange/table/text_encoding.h"

#include "content/exchange/table/import_options.h"

#include <QStringConverter>

#include <iconv.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>

namespace creel {
namespace {

using Converter = std::unique_ptr<void, int (*)(iconv_t)>;

/// Null for a name that iconv lacks.
Converter converter_from(const std::string& encoding) {
    // To iconv, a name without a letter or a digit is the locale's encoding, and `//IGNORE` drops letters.
    const bool is_name = !encoding.empty() && QChar(encoding.front()).isLetterOrNumber() &&
                         encoding.find('/') == std::string::npos;
    auto* opened = is_name ? iconv_open("UTF-8", encoding.c_str()) : nullptr;
    return {std::bit_cast<std::intptr_t>(opened) != -1 ? opened : nullptr, iconv_close};
}

/// False at the first bytes that are no text. It stops once the text is past the limit.
bool append_converted(const Converter& converter, std::string_view bytes, std::string& text) {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): iconv only reads through it.
    auto* next = const_cast<char*>(bytes.data());
    auto left = bytes.size();
    std::array<char, 1U << 16U> step{};
    for (bool is_last = false; !is_last && text.size() <= limits::import_bytes;) {
        // Some encodings hold a letter back for an accent, until a call with no input.
        is_last = left == 0;
        auto* end = step.data();
        auto room = step.size();
        const bool failed = iconv(converter.get(), is_last ? nullptr : &next, &left, &end, &room) ==
                                static_cast<std::size_t>(-1) &&
                            errno != E2BIG;
        text.append(step.data(), end);
        if (failed) {
            return false;
        }
    }
    return true;
}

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
    return converter_from(name) != nullptr;
}

Result<std::string> decoded_text(std::string_view bytes, const std::string& encoding, const QString& file) {
    const auto marked = QStringConverter::encodingForData(QByteArrayView(bytes));
    const auto named = encoding.empty() ? "UTF-8" : encoding;
    const auto name = marked ? QStringConverter::nameForEncoding(*marked) : named;
    const auto converter = converter_from(name);
    if (!converter) {
        return file_fault("bad-table", file.toStdString(),
                          {phrase("There is no encoding %1."), {in_quotes(name)}});
    }
    std::string text;
    const bool is_whole = append_converted(converter, bytes, text);
    if (text.size() > limits::import_bytes) {
        return file_fault("limit", file.toStdString(), too_much_text());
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
            "table-guess", file.toStdString(),
            {phrase(
                 "Line %1 is not text in %2. Name the file's encoding, such as windows-1252, shift_jis or utf-16le, with %3. Or save the table as CSV UTF-8 or xlsx."),
             {line, name, import_controls::encoding.name()}},
            line);
    }
    return text;
}

} // namespace creel
