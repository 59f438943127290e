#pragma once

namespace creel {

/// Makes the editor's shortcuts work on a keyboard layout that lacks their letters or digits. Typing is left
/// as it is. Call it once.
void take_shortcuts_by_position();

} // namespace creel
