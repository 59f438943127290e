#pragma once

#include "runtime/scene/art/board_art.h"
#include "runtime/scene/forecast.h"
#include "runtime/scene/views/ground_view.h"
#include "runtime/scene/views/tilted_camera.h"

namespace creel {

/// Draws a tile fight: the tiles, the fish, its intent, the blocks, and what an action would bring.
class BoardView {
public:
    /// The parts must outlive it.
    explicit BoardView(ViewParts& parts);

    /// `room` is the part of the window that no panel covers.
    void set_viewport(Vec2 pixels, const Rect& room);
    /// The next frame jumps to where things are, instead of gliding.
    void cut() { cuts_ = true; }
    void react(const Event& event);
    /// Moves on by that long.
    Scene draw(float seconds);

    Vec2 to_screen(Cell cell) const { return camera_.to_screen(on_board(cell)); }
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
    void frame_board();
    /// Where a cell is in the scene, whose rows are `stretch_` apart.
    Vec3 on_board(Cell cell, float height = 0) const { return place_of(cell, height) * Vec3(1, 1, stretch_); }
    Vec3 angler_feet() const { return angler_place(board()) * Vec3(1, 1, stretch_); }

    void show_ground();
    void draw_scenery();
    /// On the water, or on top of a tile that has stranded the fish.
    Vec3 resting_place(const FightState& state, Cell cell, float height) const;
    void draw_fish(const Fish& fish, float seconds);
    void draw_mood(Placement& body);
    void draw_blocks(const FightSetup& fight, const std::optional<Forecast>& forecast);
    void draw_intent(const FightProgress& fight_progress, const Forecast& forecast);
    void draw_arrow(Cell from, Step step, Colour colour);
    void draw_outcome(const FightState& before, const Forecast& forecast);
    void draw_angler(float seconds);
    void draw_ripples(float seconds);

    ViewParts& parts_;
    const Shown& shown_;
    TiltedCamera goal_;
    TiltedCamera camera_;
    /// Cells are longer than wide where that helps the board to fill an upright window.
    float stretch_ = 1;

    /// The map by itself, for while no fish is on it.
    FightSetup empty_water_;
    GroundView ground_;
    /// What the scenery was built for.
    std::tuple<std::shared_ptr<const Board>, Surroundings, Rect, float> scenery_key_;
    Batch scenery_;
    Batch stand_{stand_mesh()};
    Batch arrows_;
    Batch stakes_;

    Batch ripple_;
    Batch halo_;
    Batch stars_{star_mesh()};
    Batch rage_{rage_mesh()};
    Batch halt_{halt_mesh()};
    Batch target_{target_mesh()};
    /// It is see-through, for what an action would bring.
    Batch ghost_stakes_{stakes_mesh()};
    std::vector<Ripple> ripples_;
    /// The fish glides after the cell that the rules have it on.
    Vec3 fish_place_;
    float fish_length_ = 1;
    float heading_ = 0;
    /// Where the line ends, while a fish is on it.
    std::optional<Vec3> mouth_;
    /// It leaps with a yank or a snag, and eases back.
    float tension_ = 0;
    float time_ = 0;

    bool cuts_ = true;
};

} // namespace creel
