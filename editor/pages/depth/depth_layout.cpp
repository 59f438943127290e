#include "editor/pages/depth/depth_layout.h"

#include "content/model/fish_at.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace creel {

DepthScene DepthScene::of(const Snapshot& content, const RecordPtr& spot, const Angler& angler) {
    DepthScene scene{.spot = spot,
                     .column = Column::of(content, spot->as<Spot>(), angler),
                     .unit = ShownUnit::of(content, in_feet)};
    // A layer that was rejected whole is not in the struct, but still takes a place in the file.
    const auto* written = spot->written().find("layers");
    for (std::size_t place = 0; scene.bands.size() < scene.layer_count(); ++place) {
        if (written->list()->at(place).object() != nullptr) {
            scene.bands.push_back({spot,
                                   {"layers", place, "depth_ft"},
                                   scene.column.layers[scene.bands.size()].depth_ft,
                                   scene.bands.size()});
        }
    }
    const auto& candidates = scene.column.candidates;
    std::set<std::string_view> seen;
    for (const auto& id : spot->as<Spot>().fish) {
        if (const auto fish = fish_at(content, spot->as<Spot>(), id);
            fish && !fish->is_broken() && seen.insert(id).second) {
            const auto [owner, field] = band_source(content, spot, id);
            auto& band = scene.bands.emplace_back(
                Band{.record = owner, .field = field, .depth_ft = fish->as<Fish>().depth_ft, .fish = fish});
            if (const auto found = std::ranges::find(candidates, fish, &Candidate::record);
                found != candidates.end()) {
                band.candidate = found - candidates.begin();
            }
        }
    }
    for (const auto& stretch : even_stretches(scene.column)) {
        scene.slices.push_back({stretch, odds_at_depth(scene.column, stretch.top)});
    }
    scene.gaps = depth_gaps(scene.column);
    scene.overall = odds_in_column(scene.column);
    return scene;
}

DepthLayout::DepthLayout(const DepthScene& scene, QSizeF size, int line_height, int scroll)
    : scene_(scene), deepest_{scene.column.bottom * 108 / 100}, scroll_(scroll) {
    const double em = line_height;
    const auto top = 5.6 * em;
    const auto height = std::max(em, size.height() - top - (1.7 * em));
    double x = 0;
    const auto next = [&](double width, double gap) {
        return QRectF(std::exchange(x, x + width + gap), top, width, height);
    };
    const auto odds_width = std::clamp(size.width() * 0.18, 4 * em, 20 * em);
    const auto points_width = std::clamp(size.width() * 0.1, 3 * em, 12 * em);
    ruler = next(3.2 * em, 0);
    layers = next(4.2 * em, em / 2);
    fish = next(std::max(3 * em, size.width() - x - odds_width - points_width - (2.2 * em)), 0.8 * em);
    odds = next(odds_width, 0.7 * em);
    points = next(points_width, 0);
    const auto lanes = std::max<std::size_t>(1, scene.bands.size() - scene.layer_count());
    lane_width_ = std::clamp(fish.width() / static_cast<double>(lanes), 2.75 * em, 5 * em);
}

double DepthLayout::y_of(Decimal depth_ft) const {
    return fish.top() + (fish.height() * std::min(depth_ft, deepest_).to_double() / deepest_.to_double());
}

Decimal DepthLayout::depth_at(double y) const {
    const auto depth = std::clamp((y - fish.top()) / fish.height(), 0.0, 1.0) * deepest_.to_double();
    return scene_.unit.in_file(
        {std::llround(depth * scene_.unit.factor / step().to_double()) * step().thousandths});
}

Decimal DepthLayout::tidied(Decimal depth_ft) const {
    const auto& unit = scene_.unit;
    return unit.converts() ? unit.in_file({std::llround(depth_ft.to_double() * unit.factor * 100) * 10})
                           : depth_ft;
}

QRectF DepthLayout::lane(std::size_t band) const {
    if (band < scene_.layer_count()) {
        return layers;
    }
    return {fish.left() + (static_cast<double>(band - scene_.layer_count()) * lane_width_) - scroll_,
            fish.top(), lane_width_, fish.height()};
}

QRectF DepthLayout::bar(std::size_t band) const {
    constexpr double least_height = 6;
    const auto range = scene_.bands[band].depth_ft;
    const auto inset = band < scene_.layer_count() ? 1 : lane_width_ * 0.17;
    const auto top = std::min(y_of(range.min), fish.bottom() - least_height);
    return {lane(band).left() + inset, top, lane(band).width() - (2 * inset),
            std::max(least_height, y_of(range.max) - top)};
}

int DepthLayout::overflow() const {
    return std::max(
        0, static_cast<int>((static_cast<double>(scene_.bands.size() - scene_.layer_count()) * lane_width_) -
                            fish.width()));
}

std::optional<Hold> DepthLayout::hold_at(QPointF point) const {
    constexpr double reach = 6;
    std::optional<Hold> near_miss;
    for (std::size_t band = 0; band < scene_.bands.size(); ++band) {
        const auto box = bar(band);
        const bool in_lane = band < scene_.layer_count()
                                 ? layers.left() <= point.x() && point.x() <= layers.right()
                                 : lane_at(point.x()) == band;
        if (!in_lane || point.y() < box.top() - reach || point.y() > box.bottom() + reach) {
            continue;
        }
        const auto end = std::min(reach + 2, box.height() / 3);
        Hold hold{band, point.y() < box.top() + end ? Grip::top : Grip::body};
        hold.grip = point.y() > box.bottom() - end ? Grip::bottom : hold.grip;
        // Layers touch, so the one under the pointer goes before the one beside it.
        if (box.top() <= point.y() && point.y() <= box.bottom()) {
            return hold;
        }
        near_miss = hold;
    }
    return near_miss;
}

std::optional<std::size_t> DepthLayout::lane_at(double x) const {
    if (x < fish.left() || x > fish.right()) {
        return std::nullopt;
    }
    const auto band =
        scene_.layer_count() + static_cast<std::size_t>((x - fish.left() + scroll_) / lane_width_);
    return band < scene_.bands.size() ? std::optional(band) : std::nullopt;
}

Decimal DepthLayout::round_step(double least_pixels) const {
    const auto least = least_pixels * deepest_.to_double() * scene_.unit.factor / fish.height();
    for (std::int64_t power = least > 0.25 ? Decimal::one : 100;; power *= 10) {
        for (const auto factor : {1, 2, 5}) {
            if (const Decimal step{power * factor}; step.to_double() >= least) {
                return step;
            }
        }
    }
}

Range dragged(Range range, Grip grip, Decimal shift) {
    const auto moved = [shift](Decimal end, Decimal least, Decimal most) {
        return std::clamp(Decimal{end.thousandths + shift.thousandths}, least, most);
    };
    if (grip == Grip::top) {
        return {moved(range.min, {}, range.max), range.max};
    }
    if (grip == Grip::bottom) {
        return {range.min, moved(range.max, range.min, limits::depth_ft)};
    }
    // A band that goes on for ever still does after its top has moved.
    const auto top = moved(range.min, {}, limits::depth_ft);
    const Decimal bottom{range.max.thousandths + top.thousandths - range.min.thousandths};
    return {top, range.max == limits::depth_ft ? range.max : std::min(bottom, limits::depth_ft)};
}

} // namespace creel
