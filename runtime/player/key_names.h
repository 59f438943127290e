#pragma once

#include <optional>
#include <string>

class QKeyEvent;

// Creel's keys are Latin letters and digits, which not every keyboard layout types. These give the Qt key
// that a US keyboard has in the same place.

namespace creel {

/// Only for a key that types no ASCII, as on a Russian layout. On a Latin one, a letter is where it is
/// printed.
std::optional<int> letter_by_position(const QKeyEvent& event);

/// For the row of digits, which a French or a Czech layout types only with Shift.
std::optional<int> digit_by_position(const QKeyEvent& event);

/// As `Command` names it. Empty for a key that the game has no name for.
std::string key_name(const QKeyEvent& event);

} // namespace creel
