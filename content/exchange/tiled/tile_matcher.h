#pragma once

#include "content/exchange/tiled/format/tiled_map.h"

#include <map>
#include <set>

namespace creel::tiled {

/// Finds the `tiles` record for a Tiled tile, and makes those that are missing.
class TileMatcher {
public:
    explicit TileMatcher(const Snapshot& content);

    /// The ids that it may mean: none, one, or several that share a name.
    std::vector<std::string> find(const TiledTile& tile) const;
    /// Gives the new record's id. `find` knows it from then on.
    std::string make(const TiledTile& tile);
    /// Of an id that `find` or `make` gave.
    const RecordPtr& record(const std::string& id) const { return by_id_.at(id); }
    /// Each property of the tile that says otherwise than that record.
    std::vector<Message> differences(const TiledTile& tile, const std::string& id) const;

    const std::vector<RecordPtr>& made() const { return made_; }
    /// The properties that a new record could not take.
    const std::vector<Message>& rejected() const { return rejected_; }

private:
    void index(const RecordPtr& record);
    /// A tile that the property names is given by the id that it has, or would be made with.
    Value value_of(const Field& field, const Value& property) const;
    std::vector<std::string> find_named(const std::string& name) const;
    std::vector<std::string> find_unnamed(const TiledTile& tile) const;

    /// By id, and else by a former one.
    std::map<std::string, RecordPtr> by_id_;
    std::multimap<QString, std::string> by_folded_id_;
    std::multimap<QString, std::string> by_folded_name_;
    std::map<std::string, std::string> by_origin_;
    std::vector<RecordPtr> made_;
    std::vector<Message> rejected_;
};

/// Whether a field of `tiles` goes to Tiled and back as a property.
bool is_tile_property(const Field& field);

} // namespace creel::tiled
