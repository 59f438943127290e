#pragma once

#include "editor/pages/diagram/diagram.h"

#include <QFontMetrics>

namespace creel {

/// The places on their cells, and the roads.
Diagram place_diagram(const Snapshot& content, const QFontMetrics& metrics);

/// Quests, bosses and tiers from the top down, with an arrow from whatever each waits for.
Diagram quest_diagram(const Snapshot& content, const QFontMetrics& metrics);

} // namespace creel
