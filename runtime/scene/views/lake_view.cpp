#include "runtime/scene/views/lake_view.h"

#include "runtime/scene/art/colours.h"
#include "runtime/scene/art/lake_art.h"
#include "runtime/scene/art/tackle_art.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace creel {
namespace {

constexpr SideCamera::Shot view{.screen_share = 0.42F, .height = 17, .width = 15, .floor = 100};
constexpr float boat_scale = 0.62F;
constexpr Vec3 boat_place{0.6F, 0, 0};
constexpr Vec3 duel_place{-2.4F, -2.5F, 1};
constexpr Vec3 lurking_place{-9, -15, 1};

float length_of(const Fish& fish) {
    return std::clamp(4.2F + (0.55F * std::log(static_cast<float>(fish.weight_lb.to_double()))), 3.2F, 7.6F);
}

} // namespace

LakeView::LakeView(ViewParts& parts)
    : parts_(parts), shown_(parts.shown), boat_(boat_mesh()), glow_(glow_mesh()), bubbles_(bubble_mesh()) {}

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
    return cast.duel_progress ? run.plan().candidates()[cast.hooked[cast.fought].candidate].fish : nullptr;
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
    strike_ = is_attack && duel_event.side == Side::angler ? 1 : strike_;
    if (duel_event.damage > 0 && is_attack == (duel_event.side == Side::angler)) {
        fish_flash_ = 1;
        particles_.burst(duel_place, paint(duel_event.hit == Hit::critical ? gold : Colour{0xffffff}), 14, 6);
    } else if (duel_event.damage > 0) {
        boat_flash_ = 1;
        camera_.shake(shown_.is_still ? 0 : 1);
        particles_.burst(boat_place + Vec3(2, 0, 1), paint(alarm_colour), 12, 5);
    }
}

Scene LakeView::draw(float seconds) {
    time_ += seconds;
    for (auto* fading : {&lunge_, &fish_flash_, &boat_flash_, &strike_}) {
        *fading = std::max(0.F, *fading - (2.4F * seconds));
    }
    camera_.glide_to(view, seconds);
    particles_.advance(seconds);
    const auto time = parts_.idle_time;
    if (built_for_ != parts_.around) {
        built_for_ = parts_.around;
        scenery_.set_mesh(lake_mesh(parts_.around));
    }
    scenery_.place({.sway_phase = time * 1.4F, .sway_wave = {0.8F, 0.5F}});
    parts_.sky.draw_horizon(
        parts_.around, {.position = {0, 0, lake_z - 0.1F}, .scale = {0.85F, 0.85F, 0.2F}, .sway_phase = time},
        time);
    parts_.sky.draw_weather(parts_.around, {{-18, 0}, {36, 14}}, {}, time);
    parts_.models.place_props(
        *shown_.content, parts_.around, boatman_height * boat_scale, time, [](Footing on, int seed) {
            const auto x = 14 * jitter(seed, 1);
            return on != Footing::land && std::abs(x - 1) > 5
                       ? std::optional(Vec3(x, on == Footing::bed ? -lake_bed_ft + 1 : -0.2F, -2))
                       : std::nullopt;
        });

    const auto* fish = fish_in_view();
    const auto mouth = fish != nullptr ? draw_fish(*fish, seconds) : Vec3();
    const auto* duel_progress = shown_.duel_progress();
    draw_angler(duel_progress != nullptr && duel_progress->ending <= Ending::landed ? std::optional(mouth)
                                                                                    : std::nullopt);
    Particles::place_motes(bubbles_, 1, lake_bed_ft, 12, time);
    particles_.place(bubbles_);
    Scene scene{camera_.camera()};
    gather(scene.veils, {&glow_, &bubbles_});
    parts_.models.gather_into(scene);
    parts_.angler.gather_into(scene);
    gather(scene.solids, {&boat_, &scenery_});
    parts_.sky.gather_into(scene);
    return scene;
}

Vec3 LakeView::draw_fish(const Fish& fish, float seconds) {
    const auto* duel_progress = shown_.duel_progress();
    const auto ending = duel_progress != nullptr ? duel_progress->ending : Ending::none;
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
    const auto place = fish_place_ + Vec3((2.6F * leap) - (0.7F * fish_flash_) +
                                              (duel_progress != nullptr ? 0.5F * std::sin(time_ * 1.3F) : 0),
                                          (2.6F * leap) + (0.12F * std::sin(time_ * 1.7F)), 0);
    parts_.models.place(fish.look,
                        {ending == Ending::landed   ? Motion::landed
                         : duel_progress != nullptr ? Motion::fighting
                                                    : Motion::calm,
                         time_},
                        {.position = place,
                         .scale = uniform(length),
                         .rotation = facing,
                         .tint = paint(alarm_colour),
                         .tint_share = 0.75F * fish_flash_,
                         .sway_phase = time_ * (ending == Ending::none ? 9.F : 4.F),
                         .sway_wave = {4, 0}});

    if (const auto shine = static_cast<float>(fish.look.glow.to_double()); shine > 0) {
        glow_.place({.position = place - Vec3(0, 0, 1.2F),
                     .scale = Vec3(1, 0.75F, 1) * length,
                     .tint = paint(fish.look.fin_colour, shine),
                     .tint_share = 1});
    }
    return place + (facing * Vec3(length / 2, 0, 0));
}

void LakeView::draw_angler(const std::optional<Vec3>& mouth) {
    constexpr Vec3 float_place{-3.2F, 0, 1};
    const auto boat = boat_place + Vec3(0, 0.07F * std::sin(parts_.idle_time * 1.5F), 0);
    const auto rocking = turned(z_axis, 7 * boat_flash_ * std::sin(12 * boat_flash_));
    boat_.place(parts_.around.in_light({.position = boat,
                                        .scale = uniform(boat_scale),
                                        .rotation = rocking,
                                        .tint = paint(alarm_colour),
                                        .tint_share = 0.7F * boat_flash_}));
    const bool is_waiting = shown_.stage == Stage::playing && shown_.duel_progress() == nullptr;
    const AnglerView::Pose pose{.feet = boat + (rocking * boat_floor * boat_scale),
                                .height = boatman_height * boat_scale,
                                .target = float_place,
                                .tension = mouth ? 0.4F + (0.55F * strike_) - (0.35F * lunge_) : 0,
                                .cast = is_waiting ? cast_share(shown_)
                                        : mouth    ? 1
                                                   : 0,
                                .acting = {mouth ? Motion::fighting : Motion::calm, time_}};
    const auto tip = parts_.angler.draw(pose, parts_.around);
    const auto width = 1.8F / camera_.pixels_per_foot();
    if (mouth) {
        parts_.angler.draw_line(tip, *mouth, pose.tension, width);
    } else if (shown_.duel_progress() == nullptr) {
        parts_.angler.draw_float(pose, tip,
                                 is_waiting ? std::max(0.F, (3 * std::sin(3.1F * time_)) - 2.3F) : 0, width);
    }
    if (const bool is_down = pose.cast >= splash_share;
        !std::exchange(has_splashed_, is_down) && is_down && is_waiting) {
        particles_.burst(float_place, paint(white), 12, 4);
    }
}

} // namespace creel
