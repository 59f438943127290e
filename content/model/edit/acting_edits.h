#pragma once

#include "content/model/snapshot.h"

namespace creel {

// Edits that make a map act. Each adds the tiles that it needs.

/// Makes each passable cell of a way flow to the next, and the last as the one before it. A way of one cell
/// is stilled. A cell gets a tile that is its own in all but the flow. Each cell must be beside the one
/// before.
Edit paint_flow(const Snapshot& content, const RecordKey& owner, std::span<const Cell> way);

enum class ReadySwitch : std::uint8_t { tide, gate, stun, rage };

inline constexpr std::array all_ready_switches{ReadySwitch::tide, ReadySwitch::gate, ReadySwitch::stun,
                                               ReadySwitch::rage};

Phrase ready_switch_name(ReadySwitch ready);

/// Where a fish, a spot or a boss lists its switches.
Path switches_path(const Kind& kind);

Edit add_switch(const Snapshot& content, const RecordKey& owner, ReadySwitch ready);

} // namespace creel
