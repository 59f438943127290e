#pragma once

#include "runtime/scene/art/board_art.h"
#include "runtime/scene/views/view_parts.h"

namespace creel {

/// Draws a board's tiles as they are shown now, with their marks and their flow. The cells that never change
/// are one mesh. The others are copies of a mesh for each ground, so that a change builds no tiles.
class GroundView {
public:
    /// `fish` tells one fight on a board from another.
    void show(const ViewParts& parts, const FightSetup& fight, std::optional<std::size_t> fish,
              const FightState& state, const CellRange& cells);
    /// Ends every change at once.
    void cut();
    /// Moves on by that long. Rows are `stretch` apart.
    void draw(ViewParts& parts, float stretch, float seconds);
    void gather_into(Scene& scene);

    /// How high something must be to lie on this ground.
    float height_of(std::uint8_t ground) const { return top_of(styles_[ground]); }

private:
    struct ChangingCell {
        Cell cell;
        std::uint8_t was = 0;
        std::uint8_t ground = 0;
        /// Of the change from the one to the other, from 0 to 1.
        float progress = 1;
    };
    struct FlowingCell {
        Vec3 middle;
        Step way = Step::stay;
    };
    /// All that the marks depend on, for given tiles.
    struct Marked {
        std::optional<std::size_t> fish;
        std::size_t phase = 0;
        SwitchMask mask = 0;
        std::vector<WornCell> worn;

        bool operator==(const Marked&) const = default;
    };

    void build_tiles(const ViewParts& parts, const FightSetup& fight, const FightState& state);
    void follow(const FightSetup& fight, const FightState& state);
    void place_tile(ViewParts& parts, std::uint8_t ground, const Placement& placement);
    void place_chevrons(const Vec3& cell_size, float time);

    std::shared_ptr<const Board> board_;
    CellRange cells_;
    Surroundings around_;
    /// These three are by ground.
    std::vector<bool> changes_;
    std::vector<TileStyle> styles_;
    std::vector<Batch> loose_tiles_;
    std::optional<Marked> marked_;
    std::vector<ChangingCell> changing_;
    std::vector<FlowingCell> flowing_;
    /// The cells that never change, and have a model.
    std::vector<Cell> modelled_;
    Batch fixed_tiles_;
    Batch marks_;
    Batch chevrons_{chevron_mesh()};
};

} // namespace creel
