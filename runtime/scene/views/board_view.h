#pragma once

#include "runtime/scene/art/board_art.h"
#include "runtime/scene/forecast.h"
#include "runtime/scene/scene.h"
#include "runtime/scene/shown.h"
#include "runtime/scene/views/board_camera.h"
#include "runtime/scene/views/ground_view.h"

namespace creel {

/// Draws a tile fight: the tiles, the fish, its intent, the blocks, and what an action would bring.
class BoardView {
public:
    /// `shown` must outlive it.
    explicit BoardView(const Shown& shown);

    /// `room` is the part of the window that no panel covers.
    void set_viewport(Vec2 pixels, const Rect& room);
    /// The next frame jumps to where things are, instead of gliding.
    void cut() { cuts_ = true; }
    void react(const Event& event);
    /// Moves on by that long.
    Scene draw(float seconds);

    Vec2 to_screen(Cell cell) const { return camera_.to_screen(place_of(cell)); }
    /// It may be off the map.
    Cell cell_at(Vec2 pixel) const;

private:
    struct Ripple {
        Vec3 middle;
        Colour colour;
        /// From 0 to 1.
        float age = 0;
    };

    const Board& board() const { return *shown_.run->plan().board; }
    /// Null while no fish is on the map.
    const FightSetup* fight() const;
    MidBeat beat() const;
    Rect ground_in_view() const;

    void show_ground();
    /// On the water, or on top of a tile that has stranded the fish.
    Vec3 resting_place(const FightState& state, Cell cell, float height) const;
    void draw_fish(const Fish& fish, float seconds);
    void draw_mood(Placement& body);
    void draw_blocks(const FightSetup& fight, const std::optional<Forecast>& forecast);
    void draw_intent(const FightProgress& fight_progress, const Forecast& forecast);
    void draw_arrow(Cell from, Step step, Colour colour);
    void draw_outcome(const FightState& before, const Forecast& forecast);
    void draw_line_to(const Vec3& end, float strain);
    void draw_ripples(float seconds);

    const Shown& shown_;
    BoardCamera camera_;

    /// The map by itself, for while no fish is on it.
    FightSetup empty_water_;
    GroundView ground_;
    std::optional<FishLook> look_;
    Batch angler_;
    Batch fish_;
    Batch arrows_;
    Batch stakes_;
    Batch bobber_;
    Batch cord_;
    Batch ripple_;
    Batch halo_;
    Batch stars_{star_mesh()};
    Batch rage_{rage_mesh()};
    Batch halt_{halt_mesh()};
    Batch target_{target_mesh()};
    /// These two are see-through, for what an action would bring.
    Batch ghost_fish_;
    Batch ghost_stakes_{stakes_mesh()};
    std::vector<Ripple> ripples_;
    /// The fish glides after the cell that the rules have it on.
    Vec3 fish_place_;
    float fish_length_ = 1;
    float heading_ = 0;
    float time_ = 0;

    bool cuts_ = true;
};

} // namespace creel
