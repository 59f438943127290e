#pragma once

#include "content/model/snapshot.h"
#include "content/model/values/grid.h"
#include "runtime/analysis/solver/line.h"

#include <QColor>
#include <QString>

#include <map>
#include <optional>
#include <vector>

namespace creel {

struct Marker {
    enum class Type : std::uint8_t { angler, centre, start, block_point };

    Type type = Type::angler;
    /// A block point's position in the map's list.
    std::size_t point = 0;
    Cell cell;

    Path field() const;
    QString name() const;

    bool operator==(const Marker&) const = default;
};

/// A wash of colour on a cell, with a sign for those who cannot tell the colours apart.
struct Shade {
    QColor colour;
    QString sign;
};

/// Everything that a map view draws.
struct MapScene {
    Snapshot content;
    Grid grid;
    /// The angler, the centre, the start, and then the block points.
    std::vector<Marker> markers;

    bool shows_drain = false;
    bool shows_snag = true;
    /// By cell, how many beats of some fights ended there.
    std::vector<std::int64_t> traffic;
    /// The cells that a fish goes through, in order.
    std::vector<Cell> path;
    /// The cells on which a block stands.
    std::vector<Cell> blocks;
    /// The tiles that are drawn as others, as under a switch.
    std::map<std::string, std::string, std::less<>> swaps;
    std::map<Cell, Shade> shades;
    /// By tile, the position among the map's switches of one that swaps it, and of one that waits for it.
    std::map<std::string, std::size_t, std::less<>> swapped_by;
    std::map<std::string, std::size_t, std::less<>> lever_of;
    /// Block points from this one on are drawn as locked.
    std::size_t unlocked_points = Path::past_the_end;
    /// The cells that findings are about.
    std::vector<Cell> faults;

    /// Takes the record's map. Without one, the scene is empty.
    void load(const Snapshot& from, const RecordPtr& owner);
    /// Takes the map as it is at that moment of a fight on it, with the fish in place of the start.
    void show_moment(const FightSetup& fight, const FightState& state);
    /// The topmost one there.
    std::optional<std::size_t> marker_at(Cell cell) const;
};

} // namespace creel
