#include "runtime/leaderboard/guest_name.h"

#include <QList>
#include <QString>

#include <algorithm>

namespace creel {
namespace {

/// Whether it could break a line, reorder the text around it, or hide some.
bool steers_text(char32_t letter) {
    // Persian, Indic scripts and emoji are spelt with the two joiners.
    if (letter == 0x200C || letter == 0x200D) {
        return false;
    }
    const auto category = QChar::category(letter);
    return category == QChar::Other_Control || category == QChar::Other_Format ||
           category == QChar::Separator_Line || category == QChar::Separator_Paragraph ||
           QChar::isNonCharacter(letter);
}

bool is_visible(char32_t letter) {
    // Hangul fillers and the empty Braille cell count as letters and symbols, but draw nothing.
    constexpr std::u32string_view blanks = U"\u115F\u1160\u3164\uFFA0\u2800\u200C\u200D";
    return !QChar::isSpace(letter) && !QChar::isMark(letter) &&
           blanks.find(letter) == std::u32string_view::npos;
}

} // namespace

tl::expected<std::string, Message> guest_name(const std::string& typed) {
    const auto too_long = [] {
        return tl::unexpected(
            Message(phrase("A name may have at most %1 characters."), {longest_guest_name}));
    };
    // Composing a long run of marks takes quadratic time.
    if (constexpr std::size_t hopeless = 1000; typed.size() > hopeless) {
        return too_long();
    }
    const auto text = QString::fromStdString(typed);
    if (std::ranges::any_of(text.toUcs4(), steers_text)) {
        return tl::unexpected(
            Message(phrase("A name cannot hold line breaks, or control or direction characters.")));
    }
    const auto name = text.normalized(QString::NormalizationForm_C).simplified();
    const auto letters = name.toUcs4();
    if (letters.size() > longest_guest_name) {
        return too_long();
    }
    if (!letters.empty() && std::ranges::none_of(letters, is_visible)) {
        return tl::unexpected(Message(phrase("A name needs a character that can be seen.")));
    }
    return name.toStdString();
}

} // namespace creel
