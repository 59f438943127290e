#include "content/art/gltf_wrapping.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace creel::gltf {
namespace {

/// Convex.
using Polygon = std::vector<ModelData::Corner>;

ModelData::Corner between(ModelData::Corner from, const ModelData::Corner& to, float share) {
    const auto blend = [share](auto& parts, const auto& others) {
        std::ranges::transform(parts, others, parts.begin(),
                               [share](float part, float other) { return std::lerp(part, other, share); });
    };
    blend(from.position, to.position);
    blend(from.normal, to.normal);
    blend(from.colour, to.colour);
    blend(from.uv, to.uv);
    blend(from.shares, to.shares);
    from.opacity = std::lerp(from.opacity, to.opacity, share);
    return from;
}

/// Gives the part up to the edge, and leaves the rest.
Polygon cut_off(Polygon& whole, std::size_t axis, float edge) {
    Polygon below;
    Polygon above;
    for (std::size_t index = 0; index < whole.size(); ++index) {
        const auto& from = whole[index];
        const auto& to = whole[(index + 1) % whole.size()];
        const auto start = from.uv.at(axis) - edge;
        const auto end = to.uv.at(axis) - edge;
        if (start <= 0) {
            below.push_back(from);
        }
        if (start >= 0) {
            above.push_back(from);
        }
        if ((start < 0 && end > 0) || (start > 0 && end < 0)) {
            above.push_back(below.emplace_back(between(from, to, start / (start - end))));
        }
    }
    whole = std::move(above);
    return below;
}

/// `copy` is 0 for the texture itself, and 1 for what lies next to it.
float within_texture(float place, float copy, const WrappedAxis& axis) {
    if (axis.wrap == Wrap::clamp && copy != 0) {
        return copy < 0 ? axis.margin / 2 : 1 - (axis.margin / 2);
    }
    const auto share = std::clamp(place - copy, 0.F, 1.F);
    const bool is_flipped = axis.wrap == Wrap::mirror && std::fmod(copy, 2.F) != 0;
    return std::lerp(axis.margin, 1 - axis.margin, is_flipped ? 1 - share : share);
}

class TextureCutter {
public:
    bool is_spent() const { return cuts_ > most_texture_cuts; }

    std::vector<Polygon> cut(std::vector<Polygon> polygons, std::size_t axis, const WrappedAxis& wrapped) {
        std::vector<Polygon> pieces;
        for (auto& rest : polygons) {
            const auto [first, last] = copies_under(rest, axis, wrapped.wrap);
            for (auto copy = first; copy <= last && !is_spent(); ++copy) {
                cuts_ += copy < last ? 1 : 0;
                auto piece =
                    copy < last ? cut_off(rest, axis, static_cast<float>(copy + 1)) : std::exchange(rest, {});
                for (auto& corner : piece) {
                    corner.uv.at(axis) =
                        within_texture(corner.uv.at(axis), static_cast<float>(copy), wrapped);
                }
                if (piece.size() >= 3) {
                    pieces.push_back(std::move(piece));
                }
            }
        }
        return pieces;
    }

private:
    static std::pair<std::int64_t, std::int64_t> copies_under(const Polygon& polygon, std::size_t axis,
                                                              Wrap wrap) {
        // An exporter's rounding is no reason to cut.
        constexpr double slack = 1e-4;
        const auto place = [axis](const ModelData::Corner& corner) { return double{corner.uv.at(axis)}; };
        const auto [low, high] = std::ranges::minmax(polygon, {}, place);
        const auto copy_at = [wrap](double at) {
            return static_cast<std::int64_t>(
                std::floor(wrap == Wrap::clamp ? std::clamp(at, -1.0, 1.0) : at));
        };
        const auto first = copy_at(place(low) + slack);
        return {first, std::max(first, copy_at(place(high) - slack))};
    }

    std::size_t cuts_ = 0;
};

} // namespace

std::optional<std::vector<ModelData::Triangle>>
cut_at_texture_edges(std::span<const ModelData::Triangle> triangles, std::span<const Wrapping> by_texture) {
    TextureCutter cutter;
    std::vector<ModelData::Triangle> result;
    for (const auto& triangle : triangles) {
        const auto& corners = triangle.corners;
        const auto texture = triangle.texture;
        std::vector<Polygon> pieces{{corners.begin(), corners.end()}};
        for (std::size_t axis = 0; texture && axis < 2; ++axis) {
            if (const auto& wrapped = by_texture[*texture].at(axis);
                wrapped.wrap != Wrap::repeat || by_texture.size() > 1) {
                pieces = cutter.cut(std::move(pieces), axis, wrapped);
            }
        }
        if (cutter.is_spent()) {
            return std::nullopt;
        }
        for (const auto& piece : pieces) {
            for (std::size_t last = 2; last < piece.size(); ++last) {
                result.emplace_back(triangle).corners = {piece.front(), piece[last - 1], piece[last]};
            }
        }
    }
    return result;
}

} // namespace creel::gltf
