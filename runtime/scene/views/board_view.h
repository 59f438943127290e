#pragma once

#include "runtime/scene/art/board_art.h"
#include "runtime/scene/scene.h"
#include "runtime/scene/shown.h"
#include "runtime/scene/views/board_camera.h"

namespace creel {

/// Draws a tile fight: the tiles, the fish, its intent, and the blocks.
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

private:
    struct Ripple {
        Vec3 middle;
        Colour colour;
        /// From 0 to 1.
        float age = 0;
    };
    struct Built {
        std::shared_ptr<const Board> board;
        CellRange cells;
        const FittedTemper* temper = nullptr;
    };

    const Board& board() const { return *shown_.run->plan().board; }
    /// Null while no fish is on the map.
    const FightSetup* fight() const;
    MidBeat beat() const;
    Rect ground_in_view() const;

    void build_scenery();
    void draw_fish(const Fish& fish, float seconds);
    void draw_intent(const FightSetup& fight, const FightProgress& fight_progress);
    void draw_line_to(const Vec3& end, float strain);
    void draw_ripples(float seconds);

    const Shown& shown_;
    BoardCamera camera_;

    Built built_;
    std::optional<FishLook> look_;
    Batch tiles_;
    Batch marks_;
    Batch angler_;
    Batch fish_;
    Batch arrows_;
    Batch stakes_;
    Batch bobber_;
    Batch cord_;
    Batch ripple_;
    Batch halo_;
    std::vector<Ripple> ripples_;
    /// The fish glides after the cell that the rules have it on.
    Vec3 fish_place_;
    float heading_ = 0;
    float time_ = 0;

    bool cuts_ = true;
};

} // namespace creel
