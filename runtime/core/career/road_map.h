#pragma once

#include "content/model/kinds/place.h"
#include "content/model/snapshot.h"

#include <functional>
#include <map>

namespace creel {

/// The places and their roads. No way leads to a hidden place, or through one.
class RoadMap {
public:
    explicit RoadMap(const Snapshot& content);

    /// In id order, whichever end lists the road.
    std::span<const RecordPtr> neighbours(const std::string& place) const;
    /// The place that lies on top of this one, or null.
    RecordPtr hider_of(const std::string& place) const;

    /// The places after `from` on a shortest way to `to`, through those that are open. Empty if there is no
    /// way.
    std::vector<RecordPtr> route(const std::string& from, const std::string& to,
                                 const std::function<bool(const Record&)>& is_open) const;

private:
    std::map<std::string, RecordPtr> hidden_;
    std::map<std::string, std::vector<RecordPtr>> neighbours_;
};

/// The project's choice, or else the first place. Null in a sandbox.
RecordPtr start_place(const Snapshot& content);

} // namespace creel
