#include "runtime/scene/views/board_view.h"

#include "content/model/kinds/boss.h"
#include "runtime/scene/art/board_scenery.h"
#include "runtime/scene/art/colours.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace creel {
namespace {

/// A larger map is followed with a window of this many cells.
constexpr Vec2 most_in_view{15, 13};
constexpr float angler_height = 1.35F;

/// It lies with its flank to the camera, where its shape and colours show, and never belly up.
Rotation lying_toward(float heading, float wriggle = 0) {
    return turned(x_axis, -70) * turned(z_axis, heading + wriggle) *
           turned(x_axis, std::abs(heading) > 100 ? 180 : 0);
}

/// With the map's own switches, of which some may start on.
FightSetup water_without_fish(const Snapshot& content, const CastPlan& plan) {
    const auto owner = plan.boss ? map_owner(content, plan.boss) : plan.spot;
    const auto* map = owner ? own_map(*owner) : nullptr;
    return FightSetup::of(plan.board, map != nullptr ? std::span(map->switches) : std::span<const Switch>(),
                          {}, {}, {}, {});
}

} // namespace

BoardView::BoardView(ViewParts& parts)
    : parts_(parts), shown_(parts.shown), arrows_(arrow_mesh()), stakes_(stakes_mesh()),
      ripple_(ripple_mesh()), halo_(halo_mesh()) {}

void BoardView::set_viewport(Vec2 pixels, const Rect& room) {
    goal_.set_viewport(pixels, room);
}

Cell BoardView::cell_at(Vec2 pixel) const {
    const glm::ivec2 nearest(glm::round(camera_.to_ground(pixel) / Vec2(1, stretch_)));
    return {nearest.x, nearest.y};
}

const FightSetup* BoardView::fight() const {
    const auto fish = shown_.fish_on_board;
    return fish ? &shown_.run->plan().fights[*fish] : nullptr;
}

MidBeat BoardView::beat() const {
    if (const auto* fight_progress = shown_.fight_progress()) {
        return as_it_stands(*fight(), *fight_progress);
    }
    return {FightState::start_of(fight() != nullptr ? *fight() : empty_water_)};
}

Rect BoardView::ground_in_view() const {
    const Vec2 whole(board().width, board().height);
    const auto size = glm::min(whole, most_in_view);
    const auto cell = beat().state.cell;
    const auto corner = glm::clamp(Vec2(cell.x, cell.y) - (size / 2.F), Vec2(-0.5F), whole - size - 0.5F);
    // With room for the angler, on whichever side that is.
    const auto angler = angler_place(board());
    const auto least =
        glm::max(glm::min(corner, Vec2(angler.x, angler.z - 0.5F) - 0.4F), corner - 1.F) - 0.12F;
    const auto most =
        glm::min(glm::max(corner + size, Vec2(angler.x, angler.z) + 0.4F), corner + size + 1.F) + 0.12F;
    return {least, most - least};
}

void BoardView::frame_board() {
    constexpr float most_stretch = 1.7F;
    const auto ground = ground_in_view();
    const auto room = goal_.room().size;
    const bool is_upright = goal_.viewport().x < goal_.viewport().y;
    const Vec2 cells = glm::min(Vec2(board().width, board().height), most_in_view) + Vec2(0, 1.5F);
    const auto filling = std::round(10 * (room.y / cells.y) / (room.x / cells.x)) / 10;
    if (const auto wanted = is_upright ? std::clamp(filling, 1.F, most_stretch) : 1;
        std::exchange(stretch_, wanted) != wanted) {
        cuts_ = true;
    }
    // From steeper above, the board is taller too.
    goal_.frame({ground.corner * Vec2(1, stretch_), ground.size * Vec2(1, stretch_)}, 0.45F,
                is_upright ? 66 : 54);
}

void BoardView::react(const Event& event) {
    const auto at = on_board({static_cast<int>(event.x), static_cast<int>(event.depth)});
    if (event.type == Event::Type::fight) {
        fish_place_ = at;
        ripples_.clear();
    }
    if (event.type == Event::Type::snag || event.type == Event::Type::fight ||
        (event.type == Event::Type::action && event.value != Action::wait().code())) {
        tension_ = std::min(1.F, tension_ + 0.4F);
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
    cuts_ = cuts_ || shown_.is_paused;
    if (empty_water_.board != shown_.run->plan().board) {
        empty_water_ = water_without_fish(*shown_.content, shown_.run->plan());
        cuts_ = true;
    }

    frame_board();

    camera_.approach(goal_, cuts_ || shown_.is_still ? 1 : 1 - std::exp(-7 * seconds));
    show_ground();
    draw_scenery();
    mouth_.reset();
    if (const auto fish = shown_.fish_on_board) {
        draw_fish(*shown_.run->plan().candidates()[*fish].fish, seconds);
    }
    draw_angler(seconds);
    if (const auto* fight_progress = shown_.fight_progress()) {
        const auto forecast = Forecast::of(*fight(), *fight_progress, shown_.considered);
        draw_blocks(*fight(), forecast);
        if (forecast) {
            draw_intent(*fight_progress, *forecast);
            draw_outcome(fight_progress->state, *forecast);
        }
    }
    draw_ripples(seconds);
    cuts_ = false;
    ground_.draw(parts_, stretch_, seconds);
    parts_.sky.draw_weather(parts_.around, camera_.camera(), camera_.viewport(), parts_.idle_time);
    Scene scene{camera_.camera()};
    gather(scene.veils, {&halo_, &ghost_stakes_, &ripple_});
    parts_.models.gather_into(scene);
    parts_.angler.gather_into(scene);
    gather(scene.solids, {&arrows_, &stakes_, &stand_, &stars_, &rage_, &halt_, &target_});
    ground_.gather_into(scene);
    parts_.sky.gather_into(scene);
    gather(scene.solids, {&scenery_});
    return scene;
}

void BoardView::draw_scenery() {
    const BoardScenery scenery(board(), stretch_, parts_.around);
    // In steps, so that it is built again only now and then.
    constexpr float step = 2;
    const auto seen = goal_.ground_seen();
    const auto least = glm::floor((seen.corner - 1.F) / step) * step;
    const Rect area{least, (glm::ceil((seen.corner + seen.size + 2.F) / step) * step) - least};
    if (std::tuple wanted(shown_.run->plan().board, parts_.around, area, stretch_); wanted != scenery_key_) {
        scenery_key_ = std::move(wanted);
        scenery_.set_mesh(scenery.mesh(area, angler_feet()));
    }
    scenery_.place({.sway_phase = parts_.idle_time * 1.6F, .sway_wave = {1.3F, 3}});
    stand_.place(parts_.around.in_light({.position = angler_feet()}));
    const auto half = on_board({board().width, board().height}) / 2.F;
    parts_.models.place_props(
        *shown_.content, parts_.around, angler_height, parts_.idle_time, [&](Footing on, int seed) {
            const auto site = half + ((half + 3.F) * Vec3(jitter(seed, 1), 0, jitter(seed, 2)));
            return scenery.footing_at(site) == on && glm::distance(site, angler_feet()) > 1.5F
                       ? std::optional(site + Vec3(0, on == Footing::land ? Shoreline().height : -0.12F, 0))
                       : std::nullopt;
        });
}

void BoardView::show_ground() {
    // In steps, so that a large map is built again only now and then.
    constexpr int step = 4;
    constexpr int reach = 18;
    const auto middle = glm::ivec2(glm::round(ground_in_view().centre() / float{step})) * step;
    ground_.show(
        parts_, fight() != nullptr ? *fight() : empty_water_, shown_.fish_on_board, beat().state,
        {{std::max(0, middle.x - reach), std::max(0, middle.y - reach)},
         {std::min(board().width - 1, middle.x + reach), std::min(board().height - 1, middle.y + reach)}});
    if (cuts_) {
        ground_.cut();
    }
}

Vec3 BoardView::resting_place(const FightState& state, Cell cell, float height) const {
    return on_board(cell, height + ground_.height_of(ground_at(*fight(), state, cell)));
}

void BoardView::draw_fish(const Fish& fish, float seconds) {
    const auto* fight_progress = shown_.fight_progress();
    const auto ending = fight_progress != nullptr ? fight_progress->ending : Ending::none;
    const auto now = beat();
    auto goal = resting_place(now.state, now.state.cell, 0.2F);
    if (ending == Ending::landed) {
        goal = angler_feet() + Vec3(0.7F, 0.8F, -0.2F);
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

    fish_length_ =
        std::clamp(0.98F + (0.09F * std::log(static_cast<float>(fish.weight_lb.to_double()))), 0.9F, 1.3F) *
        std::sqrt(stretch_);
    Placement body{.position = fish_place_ + Vec3(0, 0.2F, 0.1F),
                   .scale = Vec3(1, 1.4F, 1) * fish_length_,
                   .rotation = lying_toward(heading_, 5 * std::sin(time_ * 6)),
                   .sway_phase = time_ * 11,
                   .sway_wave = {4, 0}};
    if (ending == Ending::none) {
        halo_.place({.position = fish_place_ - Vec3(0, 0.02F, 0.02F), .scale = uniform(std::sqrt(stretch_))});
        draw_mood(body);
    }
    parts_.models.place(fish.look,
                        {ending == Ending::landed    ? Motion::landed
                         : fight_progress != nullptr ? Motion::fighting
                                                     : Motion::calm,
                         time_},
                        body);
    if (fight_progress != nullptr && (ending == Ending::none || ending == Ending::landed)) {
        mouth_ = body.position + (body.rotation * Vec3(fish_length_ / 2, 0, 0));
    }
}

void BoardView::draw_mood(Placement& body) {
    const auto speed = temper_of(*fight(), beat().state).speed;
    const auto own_speed = fight()->phases.back().tempers.front().speed;
    if (speed > own_speed) {
        body.tint = paint({0xff2a1a});
        body.tint_share = 0.42F + (0.14F * std::sin(time_ * 9));
        body.sway_phase = time_ * 24;
        rage_.place({.position = fish_place_,
                     .scale = uniform(1 + (0.06F * std::sin(time_ * 14))),
                     .rotation = turned(y_axis, time_ * 50)});
    } else if (speed == 0 && own_speed > 0) {
        body.tint = paint({0xc8d2dc});
        body.tint_share = 0.45F;
        body.sway_phase = 0;
        body.rotation = lying_toward(heading_, 3 * std::sin(time_ * 1.5F)) * turned(x_axis, 180);
        for (const auto lead : {0.F, 120.F, 240.F}) {
            const auto turn = turned(y_axis, (time_ * 150) + lead);
            stars_.place(
                {.position = fish_place_ + Vec3(0, 0.62F, -0.05F) + ((turn * x_axis) * Vec3(0.3F, 0, 0.14F)),
                 .scale = uniform(0.1F),
                 .rotation = turn});
        }
    }
}

void BoardView::draw_blocks(const FightSetup& fight, const std::optional<Forecast>& forecast) {
    const auto now = beat().state;
    const auto& next = forecast ? forecast->acted.state.blocks : now.blocks;
    for (const auto cell : fight.points) {
        const bool stands = is_blocked(fight, now.blocks, cell);
        const bool would_stand = is_blocked(fight, next, cell);
        if (stands && would_stand) {
            stakes_.place({.position = resting_place(now, cell, 0), .scale = {1, 1, stretch_}});
        } else if (stands || would_stand) {
            ghost_stakes_.place({.position = resting_place(now, cell, 0),
                                 .scale = {1, 1, stretch_},
                                 .tint = paint(white, would_stand ? 0.7F : 0.25F)});
        }
    }
}

void BoardView::draw_intent(const FightProgress& fight_progress, const Forecast& forecast) {
    const auto& [action, is_considered, acted, outcome] = forecast;
    const auto colour = acted.intent != fight_progress.intent ? gold : white;
    auto cell = acted.state.cell;
    if (acted.intent == Step::stay && temper_of(*fight(), fight_progress.state).speed == 0) {
        halt_.place({.position = resting_place(acted.state, cell, 0.62F) + Vec3(-0.36F, 0, 0.66F)});
    } else if (acted.intent == Step::stay) {
        ripple_.place({.position = resting_place(acted.state, cell, 0.3F),
                       .scale = uniform(0.52F + (0.03F * std::sin(time_ * 7))),
                       .tint = paint(colour),
                       .tint_share = 1});
    }
    for (; cell != forecast.swum_to(); cell = cell + offset_of(acted.intent)) {
        draw_arrow(cell, acted.intent, colour);
    }
    if (outcome.rammed) {
        draw_arrow(cell, acted.intent, {0x8d9aa5});
    }
    if (outcome.carried != Step::stay) {
        draw_arrow(cell, outcome.carried, {0x3fd0ff});
    }
}

void BoardView::draw_arrow(Cell from, Step step, Colour colour) {
    // It starts clear of the fish, and further on it stands between two cells.
    const auto reach = (from == beat().state.cell ? 0.48F : 0.3F) + (0.04F * std::sin(time_ * 7));
    arrows_.place(
        {.position = on_board(from, 0.62F) + Vec3(0, 0, 0.36F) + (on_board(offset_of(step)) * reach),
         .scale = uniform(0.62F),
         .rotation = turned(y_axis, degrees_of(step)),
         .tint = paint(colour),
         .tint_share = colour == white ? 0 : 0.7F});
}

void BoardView::draw_outcome(const FightState& before, const Forecast& forecast) {
    if (!forecast.is_considered) {
        return;
    }
    const auto end = forecast.beat.state.cell;
    target_.place({.position = resting_place(before, end, 0.045F),
                   .scale = {1, 1, stretch_},
                   .tint = paint(forecast.beat.is_lost() ? alarm_colour : gold),
                   .tint_share = 1});
    if (end != before.cell) {
        const auto intent = forecast.acted.intent;
        parts_.models.place(shown_.run->plan().candidates()[shown_.fish_on_board.value_or(0)].fish->look, {},
                            {.position = resting_place(before, end, 0.2F) + Vec3(0, 0, 0.1F),
                             .scale = Vec3(1, 1.4F, 1) * (0.8F * fish_length_),
                             .rotation = lying_toward(intent == Step::stay ? heading_ : degrees_of(intent)),
                             .tint = paint(white, 0.6F),
                             .tint_share = 0.45F});
    }
}

void BoardView::draw_angler(float seconds) {
    constexpr float line_width = 0.03F;
    const auto* fight_progress = shown_.fight_progress();
    const auto snagged = fight_progress != nullptr ? static_cast<float>(fight_progress->state.snag) /
                                                         static_cast<float>(fight()->line)
                                                   : 0;
    tension_ = std::lerp(tension_, mouth_ ? 0.35F + (0.65F * std::min(1.F, snagged)) : 0,
                         cuts_ ? 1 : 1 - std::exp(-4 * seconds));
    const AnglerView::Pose pose{.feet = angler_feet(),
                                .height = angler_height * std::sqrt(stretch_),
                                .target = fight_progress != nullptr ? fish_place_ : on_board(board().start),
                                .tension = tension_,
                                .cast = fight_progress != nullptr ? 1 : cast_share(shown_),
                                .acting = {mouth_ ? Motion::fighting : Motion::calm, time_}};
    const auto tip = parts_.angler.draw(pose, parts_.around);
    if (mouth_) {
        parts_.angler.draw_line(tip, *mouth_, tension_, line_width);
    } else if (shown_.stage == Stage::playing && fight_progress == nullptr) {
        // A nibble, and then the bite.
        const auto& cast = shown_.run->cast();
        const auto left = static_cast<float>(cast.bite_tick - cast.tick);
        const auto dip = cast.biting ? std::max({0.F, 1 - (left / 8), 0.5F - (std::abs(left - 24) / 10)}) : 0;
        parts_.angler.draw_float(pose, tip, std::min(1.F, dip), line_width);
        if (pose.cast >= splash_share && (ripples_.empty() || (dip > 0.3F && ripples_.back().age > 0.25F))) {
            ripples_.push_back({on_board(board().start), white});
        }
    }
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
