#include "content/exchange/table/text_encoding.h"

#include <QStringDecoder>

#include <algorithm>

namespace creel {
namespace {

constexpr std::size_t decoding_step = 1U << 16U;

/// Without a BOM, UTF-16 shows in the zero halves of its separators, digits and line ends.
QStringConverter::Encoding likely_encoding(std::string_view bytes) {
    if (const auto marked = QStringConverter::encodingForData(QByteArrayView(bytes))) {
        return *marked;
    }
    std::array<std::size_t, 2> zeros{};
    const auto start = bytes.substr(0, decoding_step);
    for (std::size_t at = 0; at < start.size(); ++at) {
        zeros[at % 2] += start[at] == 0 ? 1 : 0;
    }
    if (std::max(zeros[0], zeros[1]) * 20 <= start.size()) {
        return QStringConverter::Utf8;
    }
    return zeros[1] > zeros[0] ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

/// Qt has this code page only where it is built with ICU. It differs from Latin-1 in one run of 32.
QString from_windows_1252(std::string_view bytes) {
    constexpr std::u16string_view run = u"€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";
    auto text = QString::fromLatin1(QByteArrayView(bytes));
    for (auto& letter : text) {
        if (const std::size_t place = letter.unicode() - 0x80U; place < run.size()) {
            letter = run[place];
        }
    }
    return text;
}

/// In steps, so that a large file is never held as UTF-16. It stops once the text is past the limit.
std::string converted(std::string_view bytes, const std::function<QString(std::string_view)>& decode) {
    std::string text;
    text.reserve(bytes.size());
    for (std::size_t at = 0; at < bytes.size() && text.size() <= limits::import_bytes; at += decoding_step) {
        text += decode(bytes.substr(at, decoding_step)).toStdString();
    }
    return text;
}

bool is_utf8(std::string_view bytes) {
    return QByteArrayView(bytes).isValidUtf8();
}

bool is_high(char byte) {
    return static_cast<unsigned char>(byte) >= 0x80U;
}

int line_of(std::string_view text, std::size_t at) {
    const auto before = text.substr(0, at);
    return 1 + static_cast<int>(std::max(std::ranges::count(before, '\n'), std::ranges::count(before, '\r')));
}

/// Where the first run of bytes outside ASCII starts that fits.
std::size_t find_high_run(std::string_view bytes, bool (*fits)(std::string_view)) {
    for (const auto* at = bytes.begin(); at != bytes.end();) {
        const auto* first = std::find_if(at, bytes.end(), is_high);
        at = std::find_if_not(first, bytes.end(), is_high);
        if (first != at && fits({first, at})) {
            return static_cast<std::size_t>(first - bytes.begin());
        }
    }
    return std::string_view::npos;
}

Result<std::string> from_single_bytes(std::string_view bytes, Workbook& book) {
    const auto start = bytes.substr(0, 16 * decoding_step);
    if (find_high_run(start, is_utf8) != std::string_view::npos) {
        return file_fault(
            "bad-table", book.file,
            phrase("The file is partly UTF-8, but this line is not. Save it again as CSV UTF-8."),
            line_of(bytes, find_high_run(bytes, [](std::string_view run) { return !is_utf8(run); })));
    }
    const auto odd = find_high_run(start, [](std::string_view run) {
        return run.size() > 2 || run.find_first_of("\x81\x8D\x8E\x8F\x90\x9D") != std::string_view::npos;
    });
    if (odd != std::string_view::npos) {
        book.findings.push_back(
            {.code = "table-guess",
             .severity = Severity::warning,
             .file = book.file.toStdString(),
             .line = line_of(bytes, odd),
             .message = phrase(
                 "The file is not Unicode, so it was read as Windows-1252. If its letters come out wrong, save it as CSV UTF-8.")});
    }
    return converted(bytes, from_windows_1252);
}

std::string from_wide(std::string_view bytes, QStringConverter::Encoding encoding) {
    QStringDecoder decoder(encoding);
    QString held;
    return converted(bytes, [&](std::string_view step) {
        QString text = held + QString(decoder(QByteArrayView(step)));
        held = !text.isEmpty() && text.back().isHighSurrogate() ? text.last(1) : QString();
        return text.chopped(held.size());
    });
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

Result<std::string> decoded_text(std::string_view bytes, Workbook& book) {
    const auto encoding = likely_encoding(bytes);
    auto text = encoding != QStringConverter::Utf8 ? from_wide(bytes, encoding)
                : is_utf8(bytes)                   ? std::string(bytes)
                                                   : from_single_bytes(bytes, book);
    if (!text) {
        return text;
    }
    if (text->size() > limits::import_bytes) {
        return file_fault("limit", book.file, too_much_text());
    }
    constexpr std::string_view bom = "\xEF\xBB\xBF";
    std::size_t start = 0;
    while (text->compare(start, bom.size(), bom) == 0) {
        start += bom.size();
    }
    text->erase(0, start);
    // Old programs end a file with Ctrl+Z, or pad it.
    text->erase(text->find_last_not_of(std::string_view("\x1A\0", 2)) + 1);
    if (const auto zero = text->find('\0'); zero != std::string::npos) {
        return file_fault("bad-table", book.file,
                          phrase("This is not text. A table is CSV, TSV, xlsx or Markdown."),
                          line_of(*text, zero));
    }
    unify_line_ends(*text);
    return text;
}

} // namespace creel
