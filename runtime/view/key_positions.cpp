#include "runtime/view/key_positions.h"

#include <QKeyEvent>

#include <string_view>

namespace creel {
namespace {

/// `first` is the XKB keycode of the row's first key, which X11 and Wayland share.
std::optional<int> key_in_row(const QKeyEvent& event, quint32 first, std::string_view row) {
    const auto position = event.nativeScanCode() - first;
    return position < row.size() ? std::optional<int>(row[position]) : std::nullopt;
}

} // namespace

std::optional<int> letter_by_position(const QKeyEvent& event) {
    // Keys that type no character start at Escape.
    if (event.key() <= Qt::Key_AsciiTilde || event.key() >= Qt::Key_Escape) {
        return std::nullopt;
    }
    for (const auto& [first, row] : {std::pair{24U, "QWERTYUIOP"}, {38U, "ASDFGHJKL"}, {52U, "ZXCVBNM"}}) {
        if (const auto letter = key_in_row(event, first, row)) {
            return letter;
        }
    }
    return std::nullopt;
}

std::optional<int> digit_by_position(const QKeyEvent& event) {
    return key_in_row(event, 10, "1234567890");
}

} // namespace creel
