#pragma once

#include "content/model/schema/schema.h"

#include <array>

namespace creel {

enum class Heading : std::uint8_t { longest, plus_x, minus_x, plus_z, minus_z };

inline constexpr std::array heading_choices{Choice{"longest", phrase("Along its length")},
                                            Choice{"+x", {"+X"}}, Choice{"-x", {"−X"}}, Choice{"+z", {"+Z"}},
                                            Choice{"-z", {"−Z"}}};

/// What a model is shown doing.
enum class Motion : std::uint8_t { calm, fighting, landed };

/// The names of a fish model's clips. One that is empty is picked by the clips' own names.
struct Clips {
    std::string calm;
    std::string fighting;
    std::string landed;

    const std::string& of(Motion motion) const {
        return motion == Motion::calm ? calm : motion == Motion::fighting ? fighting : landed;
    }
    bool operator==(const Clips&) const = default;
    static const Table& table();
};

struct AnglerClips : Clips {
    static const Table& table();
};

} // namespace creel
