#include "content/art/gltf_animation.h"

#include "content/art/gltf_numbers.h"
#include "content/model/json/path.h"
#include "content/model/limits.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

namespace creel::gltf {
namespace {

std::string text_at(const Value& object, const Path& path) {
    const auto* value = value_at(object, path);
    return value != nullptr && value->text() != nullptr ? *value->text() : std::string();
}

void add_share(std::vector<double>& sum, double share, const std::vector<double>& added) {
    for (std::size_t part = 0; part < sum.size(); ++part) {
        sum[part] += share * added[part];
    }
}

/// How much of each of two rotations makes the one at `share` of the shorter way between them.
std::pair<double, double> turning_shares(const std::vector<double>& from, const std::vector<double>& to,
                                         double share) {
    const auto cosine = std::inner_product(from.begin(), from.end(), to.begin(), 0.0);
    const auto angle = std::acos(std::min(1.0, std::abs(cosine)));
    const auto of = [angle](double part) {
        return angle < 1e-3 ? part : std::sin(part * angle) / std::sin(angle);
    };
    return {of(1 - share), std::copysign(of(share), cosine)};
}

} // namespace

tl::expected<Animation, Message> Animation::of(const Document& document, std::size_t index) {
    const auto& declared = document.animations()[index];
    Animation animation;
    animation.name_ = text_at(declared, {"name"});
    if (animation.name_.empty()) {
        // As three.js names it.
        animation.name_ = "animation_" + std::to_string(index);
    }
    const auto* channels = declared.find("channels");
    if (channels == nullptr || channels->list() == nullptr ||
        !std::ranges::all_of(*channels->list(), [&](const Value& channel) {
            return animation.add_channel(document, channel, declared);
        })) {
        return damaged("animations", static_cast<int>(index));
    }
    return animation;
}

bool Animation::add_channel(const Document& document, const Value& channel, const Value& animation) {
    const auto path = text_at(channel, {"target", "path"});
    Channel read{.node = whole_number(value_at(channel, {"target", "node"})).value_or(-1),
                 .moved = path == "translation" ? &NodeState::translation
                          : path == "rotation"  ? &NodeState::rotation
                          : path == "scale"     ? &NodeState::scale
                          : path == "weights"   ? &NodeState::weights
                                                : nullptr};
    // An extension may move a material or a light.
    if (read.node == -1 || read.moved == nullptr) {
        return true;
    }
    const auto position = whole_number(channel.find("sampler")).value_or(-1);
    const auto* sampler =
        position >= 0 ? value_at(animation, {"samplers", static_cast<std::size_t>(position)}) : nullptr;
    if (sampler == nullptr) {
        return false;
    }
    const auto accessor = [&](const char* key) {
        return Accessor::of(document, whole_number(sampler->find(key)).value_or(-1), 1).value_or(Accessor());
    };
    const auto interpolation = text_at(*sampler, {"interpolation"});
    read.interpolation = interpolation == "STEP"          ? Interpolation::step
                         : interpolation == "CUBICSPLINE" ? Interpolation::spline
                                                          : Interpolation::linear;
    read.times = accessor("input");
    read.values = accessor("output");
    const auto keys = read.times.size() * (read.interpolation == Interpolation::spline ? 3 : 1);
    if (keys == 0) {
        return false;
    }
    read.width = read.values.size() * read.values.width() / keys;
    const auto last = read.times.number(read.times.size() - 1, 0);
    const bool fits = path == "weights" ? read.width > 0 && read.width <= limits::morph_targets
                                        : read.width == (path == "rotation" ? 4 : 3);
    if (!fits || !std::isfinite(last)) {
        return false;
    }
    seconds_ = std::max(seconds_, last);
    channels_.push_back(read);
    return true;
}

void Animation::move(std::map<int, NodeState>& nodes, double seconds) const {
    for (const auto& channel : channels_) {
        if (const auto node = nodes.find(channel.node); node != nodes.end()) {
            node->second.*channel.moved = channel.at(seconds);
        }
    }
}

std::vector<double> Animation::Channel::key(std::size_t index, std::size_t part) const {
    auto next = width * (interpolation == Interpolation::spline ? (3 * index) + part : index);
    std::vector<double> value(width);
    for (auto& number : value) {
        number = values.number(next / values.width(), next % values.width());
        ++next;
    }
    return value;
}

std::vector<double> Animation::Channel::at(double seconds) const {
    std::size_t later = 0;
    for (auto past = times.size(); later < past;) {
        const auto middle = later + ((past - later) / 2);
        times.number(middle, 0) <= seconds ? later = middle + 1 : past = middle;
    }
    if (later == 0 || later == times.size() || interpolation == Interpolation::step) {
        return key(std::max<std::size_t>(later, 1) - 1);
    }
    const auto span = times.number(later, 0) - times.number(later - 1, 0);
    const auto share = (seconds - times.number(later - 1, 0)) / span;
    const auto from = key(later - 1);
    const auto to = key(later);
    std::pair shares{1 - share, share};
    std::vector<double> value(width);
    if (interpolation == Interpolation::spline) {
        const auto eased = share * share * (3 - (2 * share));
        shares = {1 - eased, eased};
        add_share(value, span * share * (1 - share) * (1 - share), key(later - 1, 2));
        add_share(value, span * share * share * (share - 1), key(later, 0));
    } else if (moved == &NodeState::rotation) {
        shares = turning_shares(from, to, share);
    }
    add_share(value, shares.first, from);
    add_share(value, shares.second, to);
    if (const auto length = std::sqrt(std::inner_product(value.begin(), value.end(), value.begin(), 0.0));
        moved == &NodeState::rotation && length > 0) {
        std::ranges::transform(value, value.begin(), [length](double part) { return part / length; });
    }
    return value;
}

} // namespace creel::gltf
