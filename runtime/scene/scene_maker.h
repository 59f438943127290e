#pragma once

#include "runtime/scene/views/board_view.h"
#include "runtime/scene/views/dive_view.h"
#include "runtime/scene/views/lake_view.h"
#include "runtime/scene/views/place_view.h"

namespace creel {

/// Turns what a game shows into a scene. It holds all that only moves for show: cameras, bubbles and ripples.
class SceneMaker {
public:
    SceneMaker() = default;
    SceneMaker(const SceneMaker&) = delete;
    SceneMaker& operator=(const SceneMaker&) = delete;
    SceneMaker(SceneMaker&&) = delete;
    SceneMaker& operator=(SceneMaker&&) = delete;
    ~SceneMaker() = default;

    /// The game has changed by more than the passing of time.
    void follow(const Shown& shown);
    void react(const Shown& shown, const Event& event);
    void advance(const Shown& shown, float seconds);
    void set_viewport(Vec2 pixels);
    /// The part of the viewport that no panel covers.
    void set_room(const Rect& room);

    /// It is drawn only when it is asked for, so a game that nobody watches builds no meshes.
    const Scene& scene(const Shown& shown);

    const Surroundings& surroundings(const Shown& shown);

    // These say where things were in the last scene.
    const DiveView& dive() const { return dive_; }
    const BoardView& board() const { return board_; }
    const LakeView& lake() const { return lake_; }

private:
    ViewParts parts_;
    DiveView dive_{parts_};
    BoardView board_{parts_};
    LakeView lake_{parts_};
    PlaceView place_{parts_};
    bool was_title_ = false;
    bool are_surroundings_stale_ = true;
    Vec2 viewport_{480, 720};
    Rect room_;
    Scene scene_;
    /// How long has passed since the last scene. None while that is up to date.
    std::optional<float> undrawn_seconds_ = 0;
};

} // namespace creel
