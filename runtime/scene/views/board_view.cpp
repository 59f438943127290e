#include "runtime/scene/views/board_view.h"

#include "runtime/scene/art/colours.h"
#include "runtime/scene/art/fish_mesh.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace creel {
namespace {

/// A larger map is followed with a window of this many cells.
constexpr Vec2 most_in_view{15, 13};

/// Counter-clockwise from east, as seen from above.
float degrees_of(Step step) {
    constexpr std::array degrees{90.F, 0.F, -90.F, 180.F, 0.F};
    return degrees.at(static_cast<std::size_t>(step));
}

} // namespace

BoardView::BoardView(const Shown& shown)
    : shown_(shown), angler_(bank_angler_mesh()), arrows_(arrow_mesh()), stakes_(stakes_mesh()),
      bobber_(bobber_mesh()), cord_(cord_mesh()), ripple_(ripple_mesh()), halo_(halo_mesh()) {}

void BoardView::set_viewport(Vec2 pixels, const Rect& room) {
    camera_.set_viewport(pixels, room);
}

const FightSetup* BoardView::fight() const {
    const auto fish = shown_.fish_on_board;
    return fish ? &shown_.run->plan().fights[*fish] : nullptr;
}

MidBeat BoardView::beat() const {
    if (const auto* fight_progress = shown_.fight_progress()) {
        return as_it_stands(*fight(), *fight_progress);
    }
    return {fight() != nullptr ? FightState::start_of(*fight()) : FightState{.cell = board().start}};
}

Rect BoardView::ground_in_view() const {
    const Vec2 whole(board().width, board().height);
    const auto size = glm::min(whole, most_in_view);
    const auto cell = beat().state.cell;
    const auto corner = glm::clamp(Vec2(cell.x, cell.y) - (size / 2.F), Vec2(-0.5F), whole - size - 0.5F);
    constexpr Vec2 margin{0.45F, 0.8F};
    return {corner - margin, size + (2.F * margin)};
}

void BoardView::react(const Event& event) {
    const auto at = place_of({static_cast<int>(event.x), static_cast<int>(event.depth)});
    if (event.type == Event::Type::fight) {
        fish_place_ = at;
        ripples_.clear();
    }
    if (event.type == Event::Type::snag) {
        ripples_.push_back({at, alarm_colour});
    } else if (event.type == Event::Type::fight || event.type == Event::Type::beat ||
               event.type == Event::Type::action) {
        ripples_.push_back({at, event.type == Event::Type::action ? gold : white});
    }
}

Scene BoardView::draw(float seconds) {
    time_ += seconds;
    cuts_ = cuts_ || shown_.is_paused || built_.board != shown_.run->plan().board;

    camera_.frame(ground_in_view(), cuts_ ? 1 : 1 - std::exp(-7 * seconds));
    build_scenery();
    const Placement in_daylight{.tint = paint({0x101a48}),
                                .tint_share = shown_.is_night ? 0.38F : 0,
                                .sway_phase = time_ * 1.8F,
                                .sway_wave = {2.1F, 3}};
    tiles_.place(in_daylight);
    marks_.place({});
    angler_.place({.position = angler_place(board())});

    if (const auto fish = shown_.fish_on_board) {
        draw_fish(*shown_.run->plan().candidates()[*fish].fish, seconds);
    } else if (shown_.stage == Stage::playing) {
        const auto bobbing = place_of(board().start, 0.025F * std::sin(time_ * 4));
        bobber_.place({.position = bobbing});
        draw_line_to(bobbing + Vec3(0, 0.3F, 0), 0);
        if (ripples_.empty()) {
            ripples_.push_back({place_of(board().start), white});
        }
    }
    if (const auto* fight_progress = shown_.fight_progress()) {
        draw_intent(*fight(), *fight_progress);
    }
    draw_ripples(seconds);
    cuts_ = false;
    Scene scene{camera_.camera()};
    gather(scene.solids, {&fish_, &arrows_, &stakes_, &bobber_, &cord_, &angler_, &marks_, &tiles_});
    gather(scene.veils, {&halo_, &ripple_});
    return scene;
}

void BoardView::build_scenery() {
    // In steps, so that a large map is built again only now and then.
    constexpr int step = 4;
    constexpr int reach = 18;
    const auto middle = glm::ivec2(glm::round(ground_in_view().centre() / float{step})) * step;
    const auto* shown = fight();
    const Built wanted{
        shown_.run->plan().board,
        {{std::max(0, middle.x - reach), std::max(0, middle.y - reach)},
         {std::min(board().width - 1, middle.x + reach), std::min(board().height - 1, middle.y + reach)}},
        shown != nullptr
            ? &shown->phase(std::max(1, beat().state.stamina)).tempers[beat().state.switches.mask]
            : nullptr};
    const auto before = std::exchange(built_, wanted);
    const bool same_cells = before.board == wanted.board && before.cells == wanted.cells;
    if (!same_cells) {
        std::vector<TileStyle> styles;
        for (const auto& ground : board().grounds) {
            styles.push_back(tile_style(*shown_.content, ground.tile));
        }
        tiles_.set_mesh(board_mesh(board(), styles, wanted.cells));
    }
    if (!same_cells || before.temper != wanted.temper) {
        const auto marked = shown != nullptr ? *shown : FightSetup::of(wanted.board, {}, {}, {}, {}, {});
        marks_.set_mesh(marks_mesh(
            marked, shown != nullptr ? *wanted.temper : marked.phases.back().tempers.front(), wanted.cells));
    }
}

void BoardView::draw_fish(const Fish& fish, float seconds) {
    if (std::exchange(look_, fish.look) != fish.look) {
        fish_.set_mesh(fish_mesh(fish.look));
    }
    const auto* fight_progress = shown_.fight_progress();
    const auto ending = fight_progress != nullptr ? fight_progress->ending : Ending::none;
    const auto now = beat();
    auto goal = place_of(now.state.cell, 0.2F);
    if (ending == Ending::landed) {
        goal = angler_place(board()) + short_rod_tip - Vec3(0, 0.45F, -0.1F);
    } else if (ending != Ending::none) {
        goal.y = -0.9F;
    }
    const auto share = cuts_ || fight_progress == nullptr
                           ? 1
                           : 1 - std::exp((ending == Ending::none ? -11.F : -3.5F) * seconds);
    const auto wanted_heading = ending == Ending::landed   ? 90
                                : now.intent == Step::stay ? heading_
                                                           : degrees_of(now.intent);
    fish_place_ += (goal - fish_place_) * share;
    heading_ = std::remainder(heading_ + (std::remainder(wanted_heading - heading_, 360.F) * share), 360.F);

    // It lies with its flank to the camera, where its shape and colours show, and never belly up.
    const auto facing = turned(x_axis, -70) * turned(z_axis, heading_ + (5 * std::sin(time_ * 6))) *
                        turned(x_axis, std::abs(heading_) > 100 ? 180 : 0);
    const auto length =
        std::clamp(0.98F + (0.09F * std::log(static_cast<float>(fish.weight_lb.to_double()))), 0.9F, 1.3F);
    if (ending == Ending::none) {
        halo_.place({.position = fish_place_ - Vec3(0, 0.02F, 0.02F)});
    }
    fish_.place({.position = fish_place_ + Vec3(0, 0.2F, 0.1F),
                 .scale = Vec3(1, 1.4F, 1) * length,
                 .rotation = facing,
                 .sway_phase = time_ * 11,
                 .sway_wave = {4, 0}});
    if (fight_progress != nullptr && (ending == Ending::none || ending == Ending::landed)) {
        draw_line_to(fish_place_ + Vec3(0, 0.2F, 0.1F) + (facing * Vec3(length / 2, 0, 0)),
                     static_cast<float>(fight_progress->state.snag) / static_cast<float>(fight()->line));
    }
}

void BoardView::draw_intent(const FightSetup& fight, const FightProgress& fight_progress) {
    const auto now = beat();
    for (const auto point : now.state.blocks) {
        if (point != FightState::no_block) {
            stakes_.place({.position = place_of(fight.points[static_cast<std::size_t>(point)])});
        }
    }
    if (fight_progress.part != FightProgress::Part::beats) {
        return;
    }
    const auto way = offset_of(now.intent);
    const bool is_stopped = !is_free(fight, now.state, now.state.cell + way);
    const auto colour = is_stopped ? Colour{0x8d9aa5} : now.intent != fight_progress.intent ? gold : white;
    if (now.intent == Step::stay) {
        ripple_.place({.position = place_of(now.state.cell, 0.3F),
                       .scale = uniform(0.52F + (0.03F * std::sin(time_ * 7))),
                       .tint = paint(colour),
                       .tint_share = 1});
        return;
    }
    const auto reach = 0.48F + (0.04F * std::sin(time_ * 7));
    arrows_.place({.position = place_of(now.state.cell, 0.62F) + Vec3(0, 0, 0.36F) + (place_of(way) * reach),
                   .scale = uniform(0.62F),
                   .rotation = turned(y_axis, degrees_of(now.intent)),
                   .tint = paint(colour),
                   .tint_share = colour == white ? 0 : 0.7F});
}

void BoardView::draw_line_to(const Vec3& end, float strain) {
    const auto tip = angler_place(board()) + short_rod_tip;
    cord_.place({.position = tip,
                 .scale = {glm::distance(end, tip), 0.016F, 0.016F},
                 .rotation = Rotation(x_axis, end - tip),
                 .tint = mix(paint({0xf2f6f8}), paint(alarm_colour), 1.4F * strain),
                 .tint_share = 1});
}

void BoardView::draw_ripples(float seconds) {
    for (auto& ripple : ripples_) {
        ripple.age = std::min(1.F, ripple.age + (1.3F * seconds));
        ripple_.place({.position = ripple.middle + Vec3(0, 0.07F, 0),
                       .scale = uniform(0.2F + (0.6F * ripple.age)),
                       .tint = paint(ripple.colour, 0.8F * (1 - ripple.age)),
                       .tint_share = 1});
    }
    std::erase_if(ripples_, [](const Ripple& ripple) { return ripple.age >= 1; });
}

} // namespace creel
