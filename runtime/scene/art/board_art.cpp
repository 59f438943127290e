#include "runtime/scene/art/board_art.h"

#include "runtime/core/tile/resolve.h"
#include "runtime/scene/art/solids.h"

#include <algorithm>
#include <array>
#include <set>

namespace creel {
namespace {

constexpr float bank_height = 0.14F;

int seed_of(Cell cell) {
    return (cell.x * 131) + (cell.y * 17);
}

void add_frame(Mesh& mesh, const Vec3& middle, const Paint& colour) {
    constexpr float half = 0.44F;
    const std::array corners{Vec3(-half, 0, -half), Vec3(half, 0, -half), Vec3(half, 0, half),
                             Vec3(-half, 0, half)};
    for (std::size_t side = 0; side < corners.size(); ++side) {
        solids::stroke(mesh, middle + corners[side], middle + corners[(side + 1) % corners.size()], 0.06F,
                       colour);
    }
}

/// In the cell's bottom right corner, or its bottom left.
void add_figure(Mesh& mesh, const Vec3& tile, const std::string& text, bool right, const Paint& colour) {
    constexpr float height = 0.27F;
    const auto width = solids::figure_width(text, height);
    // It floats above what grows on the tile, and so stands nearer, to be seen over the same corner.
    const auto corner = tile + Vec3(right ? 0.38F - width : -0.38F, 0.4F, 0.3F);
    const auto middle = corner + Vec3(0, -0.01F, height / 2);
    solids::stroke(mesh, middle + Vec3(0.04F, 0, 0), middle + Vec3(width - 0.04F, 0, 0), height + 0.1F,
                   paint({0x12405c}));
    solids::figure(mesh, corner, text, height, colour);
}

void add_hazard(Mesh& mesh, const Vec3& tile) {
    for (const auto side : {-1.F, 1.F}) {
        const auto middle = tile + Vec3(-0.3F, 0.4F, -0.14F);
        const Vec3 arm(0.085F, 0, 0.085F * side);
        solids::stroke(mesh, middle - arm, middle + arm, 0.13F, paint({0x2a0d08}));
        solids::stroke(mesh, middle - arm + Vec3(0, 0.01F, 0), middle + arm + Vec3(0, 0.01F, 0), 0.065F,
                       paint(alarm_colour));
    }
}

void add_costs(Mesh& mesh, const FightSetup& fight, const FittedTemper& temper, std::uint8_t ground,
               const Vec3& tile, bool has_figures) {
    const auto cost = stamina_cost(fight, temper, ground);
    const auto snag = snag_gain(fight, ground);
    if (ground == temper.seeks) {
        add_frame(mesh, tile + Vec3(0, 0.025F, 0), paint(sought_colour));
    }
    if (snag > 0) {
        add_hazard(mesh, tile);
    }
    if (cost != 0 && has_figures) {
        add_figure(mesh, tile, (cost < 0 ? "+" : "-") + std::to_string(std::abs(cost)), true,
                   paint(cost < 0 ? sought_colour : white));
    }
    if (snag > 0 && has_figures) {
        add_figure(mesh, tile - Vec3(0, 0, cost != 0 ? 0.3F : 0), std::to_string(snag), false,
                   paint({0xff8a7a}));
    }
}

/// The cell nearest to the middle of each patch of one ground.
std::set<Cell> middles_of_patches(const FightSetup& fight, const FightState& state, const CellRange& cells) {
    std::set<Cell> left;
    for_each_cell(cells, [&left](Cell cell) { left.insert(cell); });
    std::set<Cell> middles;
    while (!left.empty()) {
        std::vector patch{left.extract(left.begin()).value()};
        const auto ground = ground_at(fight, state, patch.front());
        Vec3 sum;
        for (std::size_t next = 0; next < patch.size(); ++next) {
            const auto cell = patch[next];
            sum += place_of(cell);
            for_each_cell({cell - Cell{1, 1}, cell + Cell{1, 1}}, [&](Cell beside) {
                if (left.contains(beside) && ground_at(fight, state, beside) == ground) {
                    patch.push_back(left.extract(beside).value());
                }
            });
        }
        const auto is_taken = [&board = *fight.board](Cell cell) {
            return cell == board.start || cell == board.centre || cell == board.angler;
        };
        middles.insert(std::ranges::min(patch, {}, [&](Cell cell) {
            return std::pair(is_taken(cell),
                             glm::distance(place_of(cell), sum / static_cast<float>(patch.size())));
        }));
    }
    return middles;
}

void add_corners(Mesh& mesh, const Vec3& middle, float half, float width, const Paint& colour) {
    for (const auto& way : {Vec3(-1, 0, -1), Vec3(1, 0, -1), Vec3(1, 0, 1), Vec3(-1, 0, 1)}) {
        const auto corner = middle + (way * half);
        solids::stroke(mesh, corner, corner - Vec3(0.16F * way.x, 0, 0), width, colour);
        solids::stroke(mesh, corner, corner - Vec3(0, 0, 0.16F * way.z), width, colour);
    }
}

void add_lever(Mesh& mesh, const Vec3& tile, bool is_on, const Paint& colour) {
    const auto foot = tile + Vec3(0, 0.04F, 0.06F);
    const auto knob = foot + Vec3(is_on ? 0.2F : -0.2F, 0.34F, -0.06F);
    solids::disc(mesh, foot, 0.24F, paint({0x12405c}), paint({0x12405c}));
    solids::ring(mesh, foot + Vec3(0, 0.01F, 0), 0.24F, 0.05F, colour);
    solids::pole(mesh, foot, knob, 0.045F, 0.035F, paint(white));
    solids::lump(mesh, knob - Vec3(0, 0.05F, 0), 0.12F, 0.16F, colour, 3);
}

/// Corners on the cells that its next flip would change, and a lever on those that count toward that flip.
void add_switch(Mesh& mesh, const FightSetup& fight, const FightState& state, std::size_t index,
                std::span<const TileStyle> styles, const CellRange& cells) {
    const auto& trigger = trigger_of(fight, state.switches, index);
    if (trigger.count == 0) {
        return;
    }
    auto flipped = state;
    flipped.switches.flip(index);
    const auto colour = paint(switch_colour(index));
    for_each_cell(cells, [&](Cell cell) {
        const auto ground = ground_at(fight, state, cell);
        const auto floor = floor_of(styles[ground]);
        if (ground_at(fight, flipped, cell) != ground) {
            add_corners(mesh, place_of(cell, floor + 0.035F + (0.001F * static_cast<float>(index))), 0.43F,
                        0.06F, colour);
        }
        if (trigger.event == Trigger::Event::tile && trigger.ground == ground) {
            add_lever(mesh, place_of(cell, top_of(styles[ground])), state.switches.is_on(index), colour);
        }
    });
}

} // namespace

float degrees_of(Step step) {
    constexpr std::array degrees{90.F, 0.F, -90.F, 180.F, 0.F};
    return degrees.at(static_cast<std::size_t>(step));
}

Mesh board_mesh(const Board& board, std::span<const TileStyle> styles, const std::vector<bool>& changes,
                const CellRange& cells) {
    Mesh mesh;
    for_each_cell(cells, [&](Cell cell) {
        if (!changes[board.ground_index(cell)]) {
            add_tile(mesh, styles[board.ground_index(cell)], place_of(cell), seed_of(cell));
        }
    });
    // It shows between the tiles, as the grid.
    solids::box(mesh, {-0.56F, -0.1F, -0.56F},
                place_of({board.width, board.height}, -0.02F) - Vec3(0.44F, 0, 0.44F), paint({0x174a66}),
                paint({0x174a66}));
    return mesh;
}

Mesh marks_mesh(const FightSetup& fight, const FightState& state, std::span<const TileStyle> styles,
                const CellRange& cells) {
    const auto& board = *fight.board;
    const auto& temper = temper_of(fight, state);
    const auto middles = middles_of_patches(fight, state, cells);
    Mesh mesh;
    for_each_cell(cells, [&](Cell cell) {
        const auto ground = ground_at(fight, state, cell);
        // A cell that has closed may have stranded the fish.
        if (board.grounds[ground].passable || ground != board.ground_index(cell)) {
            add_costs(mesh, fight, temper, ground,
                      place_of(cell, board.grounds[ground].passable ? 0 : top_of(styles[ground])),
                      middles.contains(cell));
        }
    });
    for (std::size_t index = 0; index < fight.switches.size(); ++index) {
        add_switch(mesh, fight, state, index, styles, cells);
    }
    const auto over = [&](Cell cell) {
        return place_of(cell, board.contains(cell) && board.grounds[ground_at(fight, state, cell)].passable
                                  ? 0.03F
                                  : 0.5F);
    };
    solids::ring(mesh, over(board.angler), 0.3F, 0.06F, paint(angler_colour));
    solids::ring(mesh, over(board.centre), 0.15F, 0.04F, paint(white));
    for (const auto& arm : {Vec3(0.22F, 0, 0), Vec3(0, 0, 0.22F)}) {
        solids::stroke(mesh, over(board.centre) - arm, over(board.centre) + arm, 0.035F, paint(white));
    }
    return mesh;
}

Vec3 angler_place(const Board& board) {
    for (const auto direction : {Step::south, Step::west, Step::east, Step::north}) {
        if (!board.contains(board.angler + offset_of(direction))) {
            return place_of(board.angler, bank_height) + (place_of(offset_of(direction)) * 1.05F) -
                   Vec3(direction == Step::south ? 0.5F : 0, 0, 0);
        }
    }
    return place_of(board.angler, bank_height) + Vec3(board.ground(board.angler).passable ? -0.5F : 0, 0, 0);
}

Mesh stand_mesh() {
    Mesh mesh;
    for (const auto z : {-0.4F, -0.13F, 0.14F}) {
        solids::box(mesh, {-0.4F, -0.24F, z}, {0.4F, 0.03F, z + 0.25F}, paint({0xc09562}), paint({0x7d5a36}));
    }
    return mesh;
}

Mesh arrow_mesh() {
    Mesh mesh;
    const auto add = [&mesh](float grown, float height, const Paint& colour) {
        solids::stroke(mesh, {0.1F, height, 0}, {0.5F, height, 0}, 0.2F + (2 * grown), colour);
        mesh.triangle({{0.5F - grown, height, -0.3F - (2 * grown)}, colour},
                      {{0.5F - grown, height, 0.3F + (2 * grown)}, colour},
                      {{1 + (2 * grown), height, 0}, colour});
    };
    add(0.05F, -0.02F, paint({0x000000}));
    add(0, 0, paint(white));
    return mesh;
}

Mesh ripple_mesh() {
    Mesh mesh;
    solids::ring(mesh, {}, 1, 0.12F, paint(white));
    return mesh;
}

Mesh halo_mesh() {
    Mesh mesh;
    solids::disc(mesh, {}, 0.4F, paint({0x061826}, 0.85F), paint({0x061826}, 0.6F));
    solids::ring(mesh, {0, 0.01F, 0}, 0.43F, 0.045F, paint({0x9df0c0}));
    return mesh;
}

Mesh stakes_mesh() {
    Mesh mesh;
    const auto wood = paint(block_colour);
    const std::array corners{Vec3(-0.34F, 0, -0.3F), Vec3(0.34F, 0, -0.3F), Vec3(0.34F, 0, 0.34F),
                             Vec3(-0.34F, 0, 0.34F)};
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        const auto& foot = corners[corner];
        const auto& next = corners[(corner + 1) % corners.size()];
        solids::pole(mesh, foot, foot + Vec3(0, 0.42F, 0), 0.08F, 0.07F, wood);
        solids::cone(mesh, foot + Vec3(0, 0.42F, 0), 0.08F, 0.14F, brightened(wood, 1.2F));
        for (const auto& rail : {Vec3(0, 0.12F, 0), Vec3(0, 0.32F, 0)}) {
            solids::pole(mesh, foot + rail, next + rail, 0.045F, 0.045F, paint({0xffe2b0}));
        }
    }
    return mesh;
}

Mesh chevron_mesh() {
    Mesh mesh;
    for (const auto side : {-0.17F, 0.17F}) {
        solids::stroke(mesh, {-0.07F, 0, side}, {0.07F, 0, 0}, 0.1F, paint({0x12405c}));
        solids::stroke(mesh, {-0.07F, 0.006F, side}, {0.07F, 0.006F, 0}, 0.06F, paint(flow_colour));
    }
    return mesh;
}

Mesh target_mesh() {
    Mesh mesh;
    add_frame(mesh, {}, paint(white));
    add_corners(mesh, {0, 0.004F, 0}, 0.44F, 0.11F, paint(white));
    return mesh;
}

Mesh star_mesh() {
    Mesh mesh;
    const auto add = [&mesh](float radius, float height, const Paint& colour) {
        const auto rim = [&](int corner) {
            const auto reach = radius * (corner % 2 == 0 ? 1 : 0.48F);
            return Vertex{turned(y_axis, 36 * static_cast<float>(corner)) * Vec3(reach, height, 0), colour};
        };
        for (int corner = 0; corner < 10; ++corner) {
            mesh.triangle({{0, height, 0}, colour}, rim(corner), rim(corner + 1));
        }
    };
    add(1.35F, -0.1F, paint({0x2a2000}));
    add(1, 0, paint(gold));
    return mesh;
}

Mesh rage_mesh() {
    Mesh mesh;
    for (int flame = 0; flame < 12; ++flame) {
        const auto turn = turned(y_axis, 30 * static_cast<float>(flame));
        mesh.triangle({turn * Vec3(0.4F, 0, -0.11F), paint(alarm_colour)},
                      {turn * Vec3(0.4F, 0, 0.11F), paint(alarm_colour)},
                      {turn * Vec3(0.64F, 0, 0), paint(block_colour)});
    }
    return mesh;
}

Mesh halt_mesh() {
    Mesh mesh;
    solids::disc(mesh, {}, 0.17F, paint(white), paint(white));
    solids::ring(mesh, {0, 0.01F, 0}, 0.16F, 0.055F, paint(alarm_colour));
    solids::stroke(mesh, {-0.09F, 0.01F, -0.09F}, {0.09F, 0.01F, 0.09F}, 0.055F, paint(alarm_colour));
    return mesh;
}

} // namespace creel
