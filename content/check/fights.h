#pragma once

#include "content/model/kinds/switch.h"
#include "content/model/snapshot.h"

namespace creel {

/// A switch, and where it is written.
struct ListedSwitch {
    RecordPtr record;
    Path path;
    const Switch* fields = nullptr;
};

/// Of a fish, or of a record's own map.
std::vector<ListedSwitch> own_switches(const RecordPtr& record);

/// One fish on one map.
struct Fight {
    RecordPtr map_owner;
    RecordPtr fish;
    /// Null for an ordinary fish.
    RecordPtr boss;

    /// The map's, and then the fish's.
    std::vector<ListedSwitch> switches() const;
};

/// Those at a spot, or the one with a boss. Any that lacks its map or its fish is left out.
std::vector<Fight> fights_of(const Snapshot& content, const RecordPtr& record);

} // namespace creel
