#pragma once

#include "runtime/scene/art/people.h"
#include "runtime/scene/shown.h"
#include "runtime/scene/views/model_batches.h"

namespace creel {

/// Draws the angler with a rod that swings and bends, a line that sags or strains, and a float.
class AnglerView {
public:
    struct Pose {
        Vec3 feet;
        float height = 1;
        /// The angler turns toward it.
        Vec3 target;
        /// From 0 for a slack line to 1 for one that is about to break.
        float tension = 0;
        /// How far a cast has come, from 0 to 1.
        float cast = 1;
        Acting acting;
    };

    /// Both must outlive it.
    AnglerView(const Shown& shown, ModelBatches& models) : shown_(shown), models_(models) {}

    /// Gives where the rod's tip is. One who holds up a catch has no rod.
    Vec3 draw(const Pose& pose, const Surroundings& around);
    /// `width` is the line's own.
    void draw_line(const Vec3& from, const Vec3& to, float tension, float width);
    /// It flies from the rod's tip to `pose.target`, and then bobs there. `dip` pulls it under, from 0 to 1.
    void draw_float(const Pose& pose, const Vec3& tip, float dip, float line_width);
    void gather_into(Scene& scene);

private:
    void draw_cord(const Vec3& from, const Vec3& to, float width, const Paint& colour);

    const Shown& shown_;
    ModelBatches& models_;
    std::optional<std::pair<Person, Arms>> built_;
    Batch body_;
    Batch cords_;
    Batch float_;
};

/// How far the cast on screen has come, for `Pose::cast`. The float lands at `splash_share`.
float cast_share(const Shown& shown);
inline constexpr float splash_share = 0.9F;

} // namespace creel
