#pragma once

#include "content/model/kinds/spot.h"
#include "content/model/snapshot.h"

namespace creel {

/// The position of the first of the spot's overrides that names the fish.
std::optional<std::size_t> override_for(const Spot& spot, std::string_view fish);

/// The fish as it lives at the spot, or null. For one snapshot it is always the same record.
RecordPtr fish_at(const Snapshot& content, const Spot& spot, const std::string& id);

/// The record and the field that give the fish its band at the spot.
std::pair<RecordPtr, Path> band_source(const Snapshot& content, const RecordPtr& spot,
                                       const std::string& fish);

} // namespace creel
