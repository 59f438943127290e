#include "runtime/scene/views/lake_view.h"

#include "runtime/scene/art/board_art.h"
#include "runtime/scene/art/colours.h"
#include "runtime/scene/art/fish_mesh.h"
#include "runtime/scene/art/lake_art.h"
#include "runtime/scene/art/props.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace creel {
namespace {

constexpr SideCamera::Shot view{.screen_share = 0.4F, .height = 19, .width = 19, .floor = 100};
constexpr float boat_scale = 0.62F;
constexpr Vec3 boat_place{0.6F, 0, 0};
constexpr Vec3 duel_place{-2.4F, -2.5F, 1};
constexpr Vec3 lurking_place{-9, -15, 1};

float length_of(const Fish& fish) {
    return std::clamp(4.2F + (0.55F * std::log(static_cast<float>(fish.weight_lb.to_double()))), 3.2F, 7.6F);
}

} // namespace

LakeView::LakeView(const Shown& shown)
    : shown_(shown), boat_(boat_mesh()), bobber_(bobber_mesh()), line_(strip_mesh()), glow_(glow_mesh()),
      bubbles_(bubble_mesh()) {}

void LakeView::set_viewport(Vec2 pixels) {
    camera_.set_viewport(pixels);
    camera_.cut_to(view);
}

Vec2 LakeView::to_screen(Side side) const {
    return side == Side::fish ? camera_.to_screen(duel_place.x, -duel_place.y)
                              : camera_.to_screen(boat_place.x + 3, -1);
}

const Fish* LakeView::fish_in_view() const {
    const auto& run = *shown_.run;
    const auto& cast = run.cast();
    if (shown_.stage == Stage::ready) {
        return shown_.fish;
    }
    if (is_trophy()) {
        return run.plan().candidates()[cast.landed.back().candidate].fish;
    }
    return cast.duel_progress ? run.plan().candidates()[cast.hooked[cast.fought].candidate].fish : nullptr;
}

bool LakeView::is_trophy() const {
    return shown_.stage == Stage::result && !shown_.run->cast().landed.empty();
}

void LakeView::react(const Event& event) {
    const auto* duel_progress = shown_.duel_progress();
    if (event.type == Event::Type::duel) {
        fish_place_ = lurking_place;
    }
    if (event.type != Event::Type::duel_event || duel_progress == nullptr) {
        return;
    }
    const auto& duel_event = duel_progress->duel_events.at(static_cast<std::size_t>(event.value));
    const bool is_attack = duel_event.type == DuelEvent::Type::attack;
    lunge_ = is_attack && duel_event.side == Side::fish ? 1 : lunge_;
    if (duel_event.damage > 0 && is_attack == (duel_event.side == Side::angler)) {
        fish_flash_ = 1;
        particles_.burst(duel_place, paint(duel_event.hit == Hit::critical ? gold : Colour{0xffffff}), 14, 6);
    } else if (duel_event.damage > 0) {
        boat_flash_ = 1;
        camera_.shake();
        particles_.burst(boat_place + Vec3(2, 0, 1), paint(alarm_colour), 12, 5);
    }
}

Scene LakeView::draw(float seconds) {
    time_ += seconds;
    for (auto* fading : {&lunge_, &fish_flash_, &boat_flash_}) {
        *fading = std::max(0.F, *fading - (2.4F * seconds));
    }
    camera_.glide_to(view, seconds);
    particles_.advance(seconds);
    if (std::exchange(built_for_night_, shown_.is_night) != shown_.is_night) {
        scenery_.set_mesh(lake_mesh(shown_.is_night));
    }
    scenery_.place({.sway_phase = time_ * 1.4F, .sway_wave = {0.8F, 0.5F}});
    boat_.place({.position = boat_place + Vec3(0, 0.07F * std::sin(time_ * 1.5F), 0),
                 .scale = uniform(boat_scale),
                 .tint = paint(boat_flash_ > 0 ? alarm_colour : Colour{0x1a2250}),
                 .tint_share = std::max(0.7F * boat_flash_, shown_.is_night ? 0.35F : 0)});

    const auto* fish = fish_in_view();
    const auto mouth = fish != nullptr ? draw_fish(*fish, seconds) : Vec3();
    const auto* duel_progress = shown_.duel_progress();
    if (is_trophy() || (duel_progress != nullptr && duel_progress->ending <= Ending::landed)) {
        draw_line_to(mouth);
    } else if (duel_progress == nullptr) {
        const bool is_cast = shown_.stage == Stage::playing;
        const auto place = is_cast ? Vec3(-2.6F, 0.08F * std::sin(time_ * 5), 1)
                                   : boat_place + Vec3(0.1F * std::sin(time_), 1.6F, 1);
        bobber_.place({.position = place, .scale = uniform(2.2F)});
        draw_line_to(place + Vec3(0, 0.5F, 0));
    }
    Particles::place_motes(bubbles_, 1, lake_bed_ft, 12, time_);
    particles_.place(bubbles_);
    Scene scene{camera_.camera()};
    gather(scene.solids, {&fish_, &bobber_, &line_, &boat_, &scenery_});
    gather(scene.veils, {&glow_, &bubbles_});
    return scene;
}

Vec3 LakeView::draw_fish(const Fish& fish, float seconds) {
    if (std::exchange(look_, fish.look) != fish.look) {
        fish_.set_mesh(fish_mesh(fish.look));
    }
    const auto* duel_progress = shown_.duel_progress();
    const auto ending = is_trophy()                ? Ending::landed
                        : duel_progress != nullptr ? duel_progress->ending
                                                   : Ending::none;
    const auto length = length_of(fish) * (ending == Ending::landed ? 0.8F : 1);
    const auto goal = ending == Ending::landed ? Vec3(0.2F - (0.45F * length), 2.3F, 2)
                      : ending == Ending::none ? duel_place
                                               : lurking_place;
    fish_place_ += (goal - fish_place_) *
                   (duel_progress == nullptr || shown_.is_paused ? 1 : 1 - std::exp(-5 * seconds));

    const auto leap = std::sin(lunge_ * std::numbers::pi_v<float>);
    const auto facing =
        turned(z_axis, (ending == Ending::landed ? 24 : 10 + (24 * leap)) + (4 * std::sin(time_ * 2.2F))) *
        turned(x_axis, 14);
    const auto place = fish_place_ + Vec3((2.6F * leap) - (0.7F * fish_flash_),
                                          (2 * leap) + (0.12F * std::sin(time_ * 1.7F)), 0);
    fish_.place({.position = place,
                 .scale = uniform(length),
                 .rotation = facing,
                 .tint = paint(alarm_colour),
                 .tint_share = 0.75F * fish_flash_,
                 .sway_phase = time_ * (ending == Ending::none ? 9.F : 4.F),
                 .sway_wave = {4, 0}});

    // A trophy shines by its grade.
    const auto& plan = shown_.run->plan();
    const auto grade = plan.hooking == Hooking::dice && ending == Ending::landed
                           ? static_cast<float>(shown_.run->cast().rolls.grade) /
                                 static_cast<float>(plan.dice.rules.grades.size())
                           : 0;
    if (const auto shine = std::max(grade, static_cast<float>(fish.look.glow.to_double())); shine > 0) {
        glow_.place({.position = place - Vec3(0, 0, 1.2F),
                     .scale = Vec3(1, 0.75F, 1) * length,
                     .tint = paint(grade > 0 ? gold : fish.look.fin_colour, shine),
                     .tint_share = 1});
    }
    return place + (facing * Vec3(length / 2, 0, 0));
}

void LakeView::draw_line_to(const Vec3& end) {
    const auto tip = boat_place + (rod_tip * boat_scale) + Vec3(0, 0, 0.5F);
    const auto span = Vec2(end - tip);
    line_.place({.position = tip,
                 .scale = {glm::length(span), 1.5F / camera_.pixels_per_foot(), 1},
                 .rotation = turned(z_axis, glm::degrees(std::atan2(span.y, span.x))),
                 .tint = paint({0xf2f6f8}),
                 .tint_share = 1});
}

} // namespace creel
