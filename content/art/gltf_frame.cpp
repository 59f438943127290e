#include "content/art/gltf_frame.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace creel::gltf {
namespace {

Triple cross(const Triple& a, const Triple& b) {
    return {(a[1] * b[2]) - (a[2] * b[1]), (a[2] * b[0]) - (a[0] * b[2]), (a[0] * b[1]) - (a[1] * b[0])};
}

template <std::size_t Size>
std::array<double, Size> given_or(const std::vector<double>& given, std::array<double, Size> unset) {
    if (given.size() >= Size) {
        std::copy_n(given.begin(), Size, unset.begin());
    }
    return unset;
}

} // namespace

Triple with_share(Triple sum, double share, const Triple& added) {
    for (std::size_t part = 0; part < sum.size(); ++part) {
        sum.at(part) += share * added.at(part);
    }
    return sum;
}

Frame Frame::of(const NodeState& node) {
    if (node.matrix.size() == 16) {
        return of(given_or<16>(node.matrix, {}));
    }
    const auto [x, y, z, w] = given_or<4>(node.rotation, {0, 0, 0, 1});
    const Frame turned{{{{1 - (2 * ((y * y) + (z * z))), 2 * ((x * y) + (z * w)), 2 * ((x * z) - (y * w))},
                         {2 * ((x * y) - (z * w)), 1 - (2 * ((x * x) + (z * z))), 2 * ((y * z) + (x * w))},
                         {2 * ((x * z) + (y * w)), 2 * ((y * z) - (x * w)), 1 - (2 * ((x * x) + (y * y)))}}},
                       given_or<3>(node.translation, {})};
    const auto scale = given_or<3>(node.scale, {1, 1, 1});
    return turned.around({{{{scale[0], 0, 0}, {0, scale[1], 0}, {0, 0, scale[2]}}}});
}

Frame Frame::of(std::span<const double, 16> matrix) {
    const auto column = [matrix](std::size_t first) {
        return Triple{matrix[first], matrix[first + 1], matrix[first + 2]};
    };
    return {{column(0), column(4), column(8)}, column(12)};
}

Triple Frame::direction(const Triple& local) const {
    return with_share(with_share(with_share({}, local[0], axes[0]), local[1], axes[1]), local[2], axes[2]);
}

Triple Frame::normal(const Triple& local) const {
    const Frame cofactors{{cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1])}};
    const auto turned = cofactors.direction(local);
    const auto length = std::hypot(turned[0], turned[1], turned[2]);
    return std::isnormal(length) ? with_share({}, (is_mirrored() ? -1 : 1) / length, turned) : Triple();
}

bool Frame::is_mirrored() const {
    const auto third = cross(axes[0], axes[1]);
    return std::inner_product(third.begin(), third.end(), axes[2].begin(), 0.0) < 0;
}

Frame Frame::around(const Frame& inner) const {
    return {{direction(inner.axes[0]), direction(inner.axes[1]), direction(inner.axes[2])},
            point(inner.origin)};
}

void Frame::add(double share, const Frame& other) {
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        axes.at(axis) = with_share(axes.at(axis), share, other.axes.at(axis));
    }
    origin = with_share(origin, share, other.origin);
}

} // namespace creel::gltf
