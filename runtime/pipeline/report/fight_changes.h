#pragma once

#include "content/model/kinds/tile.h"
#include "content/model/snapshot.h"
#include "runtime/pipeline/report/text_table.h"

namespace creel {

/// Sentences on the switches, the flow and the wear of a tile, a fish, a spot or a boss.
TextTable fight_changes(const Snapshot& content, const RecordPtr& record);

/// Empty for still water.
std::string_view flow_arrow(Flow flow);

} // namespace creel
