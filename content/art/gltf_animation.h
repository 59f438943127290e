#pragma once

#include "content/art/gltf_accessor.h"
#include "content/art/gltf_frame.h"

namespace creel::gltf {

/// One of a model's clips.
class Animation {
public:
    static tl::expected<Animation, Message> of(const Document& document, std::size_t index);

    const std::string& name() const { return name_; }
    double seconds() const { return seconds_; }
    /// Sets what it moves of these nodes, as at that moment.
    void move(std::map<int, NodeState>& nodes, double seconds) const;

private:
    enum class Interpolation : std::uint8_t { linear, step, spline };

    struct Channel {
        int node = 0;
        std::vector<double> NodeState::* moved = nullptr;
        Interpolation interpolation = Interpolation::linear;
        Accessor times;
        Accessor values;
        /// The numbers in one value.
        std::size_t width = 0;

        /// For a spline, `part` 0 and 2 are the key's tangents.
        std::vector<double> key(std::size_t index, std::size_t part = 1) const;
        std::vector<double> at(double seconds) const;
    };

    /// False if it is damaged.
    bool add_channel(const Document& document, const Value& channel, const Value& animation);

    std::string name_;
    double seconds_ = 0;
    std::vector<Channel> channels_;
};

} // namespace creel::gltf
