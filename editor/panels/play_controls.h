#pragma once

#include "editor/document/document.h"
#include "runtime/session/session.h"

class QMenu;
class QToolBar;

namespace creel {

/// Fills the Playtest menu, and its part of the tool bar: cast, pause, step, stop, the seed and the time of
/// day.
void add_play_controls(QMenu& menu, QToolBar& bar, const Document& document, Session& session,
                       const std::function<void()>& play);

} // namespace creel
