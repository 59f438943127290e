#include "runtime/player/key_names.h"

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

std::string key_name(const QKeyEvent& event) {
    const auto key = digit_by_position(event).value_or(letter_by_position(event).value_or(event.key()));
    if ((key >= Qt::Key_A && key <= Qt::Key_Z) || (key >= Qt::Key_0 && key <= Qt::Key_9)) {
        return {static_cast<char>(key)};
    }
    // Not translated: these are the session's names.
    for (const auto& [code, name] : {std::pair{Qt::Key_Left, "Left"},
                                     {Qt::Key_Right, "Right"},
                                     {Qt::Key_Up, "Up"},
                                     {Qt::Key_Down, "Down"},
                                     {Qt::Key_PageUp, "PageUp"},
                                     {Qt::Key_PageDown, "PageDown"},
                                     {Qt::Key_Return, "Enter"},
                                     {Qt::Key_Enter, "Enter"},
                                     {Qt::Key_Space, "Space"},
                                     {Qt::Key_Escape, "Escape"},
                                     {Qt::Key_Tab, "Tab"},
                                     {Qt::Key_Delete, "Delete"},
                                     {Qt::Key_F12, "F12"}}) {
        if (code == key) {
            return name;
        }
    }
    return {};
}

} // namespace creel
