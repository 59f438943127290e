#pragma once

#include "runtime/scene/scene.h"

namespace creel {

/// Bubbles and sparks. They are for show only, and touch nothing in the core.
class Particles {
public:
    void burst(const Vec3& at, const Paint& colour, int count, float speed);
    void advance(float seconds);
    void place(Batch& batch) const;
    void clear() { particles_.clear(); }

    /// Specks that hang in the water between two depths, and show that the camera moves.
    static void place_motes(Batch& batch, float top, float bottom, float half_width, float time);

private:
    struct Particle {
        Vec3 position;
        Vec3 velocity;
        Paint colour;
        float size = 0;
        /// From 1 down to 0.
        float life = 1;
    };

    std::vector<Particle> particles_;
    int made_ = 0;
};

} // namespace creel
