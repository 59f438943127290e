#pragma once

#include "content/model/units.h"
#include "runtime/analysis/odds/odds.h"

#include <QRectF>

namespace creel {

/// Something with a top and a bottom that can be dragged: a fish's band, or a layer.
struct Band {
    RecordPtr record;
    Path field;
    Range depth_ft;
    /// For a layer, its place in the spot's list.
    std::optional<std::size_t> layer;
    /// For a fish, its place among the column's candidates. A fish of another time of day has none.
    std::optional<std::size_t> candidate;
    /// As it lives at the spot. `record` is the spot if that overrides its band.
    RecordPtr fish;
};

/// What the depth chart shows of one spot.
struct DepthScene {
    struct Slice {
        Stretch stretch;
        Odds odds;
    };

    RecordPtr spot;
    Column column;
    /// The layers, and then the fish in the spot's order.
    std::vector<Band> bands;
    std::vector<Slice> slices;
    std::vector<Stretch> gaps;
    Odds overall;
    ShownUnit unit;

    static DepthScene of(const Snapshot& content, const RecordPtr& spot, const Angler& angler);
    std::size_t layer_count() const { return column.layers.size(); }
};

enum class Grip : std::uint8_t { top, body, bottom };

struct Hold {
    std::size_t band = 0;
    Grip grip = Grip::body;
};

/// Where each part of the chart lies, in pixels.
class DepthLayout {
public:
    /// `scroll` moves the fish sideways, when they do not all fit.
    DepthLayout(const DepthScene& scene, QSizeF size, int line_height, int scroll);

    QRectF ruler;
    QRectF layers;
    QRectF fish;
    QRectF odds;
    QRectF points;

    double y_of(Decimal depth_ft) const;
    /// Rounded to `step()`, and within the chart.
    Decimal depth_at(double y) const;
    Decimal deepest_shown() const { return deepest_; }
    /// What a drag snaps to, and what the ruler counts in. Both are in the shown unit.
    Decimal step() const { return round_step(2); }
    Decimal ruler_step() const { return round_step(26); }
    /// Without what converting a sum of steps has left over.
    Decimal tidied(Decimal depth_ft) const;
    /// The whole height of a band's column.
    QRectF lane(std::size_t band) const;
    /// A band below the chart shows as a stub at its foot.
    QRectF bar(std::size_t band) const;
    int overflow() const;
    std::optional<Hold> hold_at(QPointF point) const;
    /// The fish whose column is under x.
    std::optional<std::size_t> lane_at(double x) const;

private:
    Decimal round_step(double least_pixels) const;

    const DepthScene& scene_;
    Decimal deepest_;
    double lane_width_;
    int scroll_;
};

/// The range after moving one grip by `shift`. An end never passes the other, or the surface.
Range dragged(Range range, Grip grip, Decimal shift);

} // namespace creel
