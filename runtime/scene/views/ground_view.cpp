#include "runtime/scene/views/ground_view.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace creel {
namespace {

constexpr float seconds_of_change = 0.55F;

/// By ground: whether a cell that is painted with it may come to show another.
std::vector<bool> changing_grounds(const FightSetup& fight) {
    std::vector<bool> changes;
    for (const auto& ground : fight.board->grounds) {
        const auto own = changes.size();
        changes.push_back(
            ground.wears_into != Ground::nowhere ||
            std::ranges::any_of(fight.shown, [own](const auto& shown) { return shown[own] != own; }));
    }
    return changes;
}

void place_model(ViewParts& parts, const TileStyle& style, Placement placement) {
    if (style.model) {
        placement.position.y += floor_of(style);
        placement.scale.z = placement.scale.x;
        placement.scale *= 0.94F;
        parts.models.place(style.model, Fit::tile, Heading::plus_z, {}, {.seconds = parts.idle_time},
                           placement);
    }
}

} // namespace

void GroundView::show(const ViewParts& parts, const FightSetup& fight, std::optional<std::size_t> fish,
                      const FightState& state, const CellRange& cells) {
    // A landed fish keeps the marks of its last phase.
    auto living = state;
    living.stamina = std::max(1, state.stamina);
    Marked wanted{fish, fight.phase_index(living.stamina), state.switches.mask, state.worn};
    const bool same_cells = board_ == fight.board && cells_ == cells && around_ == parts.around;
    if (same_cells && marked_ == wanted) {
        return;
    }
    marked_ = std::move(wanted);
    if (auto changes = changing_grounds(fight); !same_cells || changes != changes_) {
        board_ = fight.board;
        cells_ = cells;
        around_ = parts.around;
        changes_ = std::move(changes);
        build_tiles(parts, fight, state);
    }
    follow(fight, state);
    marks_.set_mesh(marks_mesh(fight, living, styles_, cells));
}

void GroundView::cut() {
    for (auto& cell : changing_) {
        cell.progress = 1;
    }
}

void GroundView::draw(ViewParts& parts, float stretch, float seconds) {
    const Vec3 cell_size(1, 1, stretch);
    const auto time = parts.idle_time;
    const auto in_daylight =
        around_.in_light({.scale = cell_size, .sway_phase = time * 1.8F, .sway_wave = {2.1F, 3}});
    for (const auto cell : modelled_) {
        auto standing = in_daylight;
        standing.position = place_of(cell) * cell_size;
        place_model(parts, styles_[board_->ground_index(cell)], standing);
    }
    for (auto& [cell, was, ground, progress] : changing_) {
        progress = std::min(1.F, progress + (seconds / seconds_of_change));
        auto tile = in_daylight;
        tile.position = place_of(cell) * cell_size;
        tile.sway_phase += 2.1F * tile.position.x;
        // The old tile sinks flat, as the new one spreads over it from the middle.
        if (progress < 1) {
            const auto share = glm::smoothstep(0.F, 1.F, progress);
            tile.scale.y = std::max(0.01F, 1 - share);
            place_tile(parts, was, tile);
            tile.scale = cell_size * std::max(0.01F, share);
            tile.position.y = 0.016F;
        }
        place_tile(parts, ground, tile);
    }
    place_chevrons(cell_size, time);
    marks_.place({.scale = cell_size});
    fixed_tiles_.place(in_daylight);
}

void GroundView::gather_into(Scene& scene) {
    auto& solids = scene.solids;
    gather(solids, {&marks_, &chevrons_});
    for (auto& tiles : loose_tiles_) {
        gather(solids, {&tiles});
    }
    gather(solids, {&fixed_tiles_});
}

void GroundView::build_tiles(const ViewParts& parts, const FightSetup& fight, const FightState& state) {
    styles_.clear();
    for (const auto& ground : board_->grounds) {
        styles_.push_back(tile_style(*parts.shown.content, ground.tile, around_));
    }
    fixed_tiles_.set_mesh(board_mesh(*board_, styles_, changes_, cells_));
    loose_tiles_.assign(styles_.size(), {});
    changing_.clear();
    modelled_.clear();
    for_each_cell(cells_, [&](Cell cell) {
        if (changes_[board_->ground_index(cell)]) {
            changing_.push_back({.cell = cell, .ground = ground_at(fight, state, cell)});
        } else if (styles_[board_->ground_index(cell)].model) {
            modelled_.push_back(cell);
        }
    });
}

void GroundView::follow(const FightSetup& fight, const FightState& state) {
    for (auto& changing : changing_) {
        if (const auto ground = ground_at(fight, state, changing.cell); ground != changing.ground) {
            changing = {changing.cell, changing.ground, ground, 0};
        }
    }
    flowing_.clear();
    for_each_cell(cells_, [&](Cell cell) {
        const auto ground = ground_at(fight, state, cell);
        if (const auto way = board_->grounds[ground].carries; fight.flows && way != Step::stay) {
            flowing_.push_back({place_of(cell, height_of(ground) + 0.038F), way});
        }
    });
}

void GroundView::place_tile(ViewParts& parts, std::uint8_t ground, const Placement& placement) {
    auto& tiles = loose_tiles_[ground];
    if (!tiles.mesh) {
        Mesh mesh;
        add_tile(mesh, styles_[ground], {}, ground);
        tiles.set_mesh(std::move(mesh));
    }
    tiles.place(placement);
    place_model(parts, styles_[ground], placement);
}

void GroundView::place_chevrons(const Vec3& cell_size, float time) {
    for (const auto& [middle, way] : flowing_) {
        for (const auto lead : {0.F, 0.5F}) {
            // From −1 to 1. It swells as it comes in, and dwindles as it leaves.
            const auto along = (2 * glm::fract((0.55F * time) + lead)) - 1;
            chevrons_.place({.position = (middle + (place_of(offset_of(way)) * (0.42F * along))) * cell_size,
                             .scale = uniform(std::clamp(3.5F * (1 - std::abs(along)), 0.01F, 1.F)),
                             .rotation = turned(y_axis, degrees_of(way))});
        }
    }
}

} // namespace creel
