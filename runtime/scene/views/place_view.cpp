#include "runtime/scene/views/place_view.h"

#include "runtime/scene/art/board_art.h"
#include "runtime/scene/art/tackle_art.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace creel {
namespace {

constexpr float person_height = 1.9F;
constexpr Vec3 on_floor{0, PlaceScenery::floor, 0};

PlaceLayout layout_for(Vec2 viewport) {
    return {viewport.x > 1.2F * viewport.y};
}

void frame_whole_place(TiltedCamera& camera) {
    const auto layout = layout_for(camera.viewport());
    const auto least = layout.stretched({-5.2F, 0, -10.5F});
    const auto most = layout.stretched({5.2F, 0, 10});
    camera.frame({{least.x, least.z}, {most.x - least.x, most.z - least.z}}, 3.4F, layout.pitch());
}

float trophy_length(const Fish& fish, Decimal weight_lb) {
    const auto weight = weight_lb > 0_dec ? weight_lb : fish.weight_lb;
    return std::clamp(1.5F + (0.36F * std::log(static_cast<float>(weight.to_double()))), 1.3F, 3.6F);
}

} // namespace

PlaceView::PlaceView(ViewParts& parts) : parts_(parts), shown_(parts.shown) {}

std::pair<Vec2, Vec2> PlaceView::ends_of(Station station, Vec2 viewport, const Rect& room) {
    TiltedCamera camera;
    camera.set_viewport(viewport, room);
    frame_whole_place(camera);
    const auto layout = layout_for(viewport);
    const auto foot = layout.foot_of(station) + on_floor;
    return {camera.to_screen(foot), camera.to_screen(foot + Vec3(0, layout.height_of(station), 0))};
}

Scene PlaceView::draw(float seconds) {
    const auto time = parts_.idle_time;
    trophy_seconds_ = shown_.trophy != nullptr ? trophy_seconds_ + seconds : 0;
    build();
    aim();
    camera_.approach(goal_, std::exchange(cuts_, false) || shown_.is_still ? 1 : 1 - std::exp(-7 * seconds));
    const auto& layout = place_.layout;
    scenery_.place({.sway_phase = time * 1.6F, .sway_wave = {0.9F, 0.5F}});
    parts_.sky.draw_horizon(parts_.around,
                            {.position = {0, 0.1F, layout.far_edge() + 0.9F},
                             .scale = uniform(layout.is_wide ? 0.8F : 0.62F) * Vec3(1, 1, 0.2F),
                             .rotation = turned(x_axis, -layout.pitch()),
                             .sway_phase = time},
                            time);
    parts_.sky.draw_weather(parts_.around, camera_.camera(), camera_.viewport(), time);
    parts_.models.place_props(*shown_.content, parts_.around, person_height, time, [&](Footing on, int seed) {
        const auto site = layout.stretched({5.6F * jitter(seed, 1), 0, 9.5F * jitter(seed, 2)});
        return place_.footing_at(site) == on
                   ? std::optional(site + (on == Footing::land ? on_floor : Vec3(0, -0.15F, 0)))
                   : std::nullopt;
    });
    draw_people();
    draw_angler();
    draw_water_life();

    Scene scene{camera_.camera()};
    parts_.models.gather_into(scene);
    parts_.angler.gather_into(scene);
    gather(scene.solids, {&host_, &rival_, &scenery_});
    gather(scene.veils, {&ripples_, &rays_, &glows_});
    parts_.sky.gather_into(scene);
    return scene;
}

void PlaceView::build() {
    const auto* place = shown_.place != nullptr && !shown_.is_title ? &shown_.place->as<Place>() : nullptr;
    PlaceScenery wanted{parts_.around, layout_for(goal_.viewport()),
                        place != nullptr ? stations_at(*place)
                                         : std::vector{Station::bed, Station::road, Station::water}};
    if (!scenery_.mesh || wanted != place_) {
        place_ = std::move(wanted);
        scenery_.set_mesh(place_.mesh());
        ripples_.set_mesh(ripple_mesh());
        glows_.set_mesh(glow_mesh());
        rays_.set_mesh(rays_mesh());
    }
    if (place != nullptr && std::exchange(place_id_, shown_.place->id()) != shown_.place->id()) {
        host_.set_mesh(person_mesh(Person::named(place_id_), Arms::down));
        rival_.set_mesh(
            person_mesh(Person::named(place->rivals.empty() ? "" : place->rivals.front()), Arms::down));
        cuts_ = true;
    }
}

void PlaceView::aim() {
    const auto& layout = place_.layout;
    const auto around = [](const Vec3& foot, float half) {
        return Rect{{foot.x - half, foot.z - 1}, {2 * half, 2}};
    };
    if (shown_.trophy != nullptr) {
        goal_.frame(around(layout.angler(), 2.3F), 3.5F, 17);
    } else if (shown_.focus) {
        goal_.frame(around(layout.foot_of(*shown_.focus), 4), 4, layout.pitch() - 3);
    } else if (shown_.is_title) {
        const auto half = layout.is_wide ? 8.F : 4.4F;
        goal_.frame({{-half - 1, layout.far_edge()}, {2 * half, layout.angler().z + 4 - layout.far_edge()}},
                    3.5F, 18);
    } else {
        frame_whole_place(goal_);
    }
}

void PlaceView::draw_people() {
    for (const auto& [station, person] : {std::pair{Station::host, &host_}, {Station::rival, &rival_}}) {
        const auto time = parts_.idle_time + static_cast<float>(station);
        if (shown_.trophy == nullptr && std::ranges::count(place_.stations, station) > 0) {
            person->place(parts_.around.in_light(
                {.position = place_.layout.foot_of(station) + on_floor,
                 .scale = Vec3(1, 1 + (0.015F * std::sin(2 * time)), 1) * person_height,
                 .rotation =
                     turned(y_axis, shown_.focus == station ? 0 : 12 + (16 * std::sin(0.4F * time)))}));
        }
    }
}

void PlaceView::draw_angler() {
    const auto& layout = place_.layout;
    const bool fishes = std::ranges::count(place_.stations, Station::water) > 0;
    AnglerView::Pose pose{.feet = layout.angler() + on_floor,
                          .height = person_height,
                          .target = fishes ? layout.foot_of(Station::water) - Vec3(0, 0, 0.7F)
                                           : layout.angler() + Vec3(-1, 0, 1),
                          .acting = {.seconds = parts_.idle_time}};
    if (shown_.trophy != nullptr) {
        pose.target = pose.feet + z_axis;
        pose.acting.motion = Motion::landed;
        parts_.angler.draw(pose, parts_.around);
        draw_trophy(*shown_.trophy);
    } else if (const auto tip = parts_.angler.draw(pose, parts_.around); fishes) {
        parts_.angler.draw_float(pose, tip, 0, 0.035F);
    }
}

void PlaceView::draw_trophy(const Fish& fish) {
    const auto time = parts_.idle_time;
    const auto length = trophy_length(fish, shown_.trophy_lb);
    const auto lifted =
        shown_.is_still ? 1 : 1 - (std::exp(-6 * trophy_seconds_) * std::cos(9 * trophy_seconds_));
    const auto place = place_.layout.angler() + on_floor +
                       Vec3(0, 1 + (lifted * (1.12F + (0.11F * length))), 0.3F + (0.14F * length));
    parts_.models.place(fish.look, {Motion::landed, time},
                        {.position = place,
                         .scale = uniform(length),
                         .rotation = turned(z_axis, 7 + (3 * std::sin(3 * time))),
                         .sway_phase = 7 * time,
                         .sway_wave = {4, 0}});
    rays_.place({.position = place - Vec3(0, 0, 0.9F),
                 .scale = uniform(lifted * (1.5F + (0.45F * length))),
                 .rotation = turned(z_axis, 12 * time),
                 .tint = paint(shown_.is_grand ? gold : white, shown_.is_grand ? 0.9F : 0.5F),
                 .tint_share = 1});
}

void PlaceView::draw_water_life() {
    constexpr float seconds_between_leaps = 6;
    if (std::ranges::count(place_.stations, Station::water) == 0) {
        return;
    }
    const auto time = parts_.idle_time;
    const auto& layout = place_.layout;
    const auto ripple = [this](const Vec3& middle, float age, float size) {
        if (age > 0 && age < 1) {
            ripples_.place({.position = middle,
                            .scale = uniform(size * (0.2F + age)),
                            .tint = paint(white, 0.6F * (1 - age))});
        }
    };
    ripple(layout.foot_of(Station::water) - Vec3(0, 0, 0.7F), glm::fract(time / 2.5F), 1);
    if (const auto* boss = shown_.lurker) {
        const auto turn = turned(y_axis, 40 * time);
        const auto lair = layout.foot_of(Station::boss) - Vec3(0, 0, 1.7F);
        parts_.models.place(boss->look, {.seconds = time},
                            {.position = lair + (turn * Vec3(0, 0, 0.7F)),
                             .scale = {2.8F, 2.8F, 0.02F},
                             .rotation = turn * turned(x_axis, -90),
                             .tint = paint({0x04121e}, 0.55F),
                             .tint_share = 1});
        ripple(lair, glm::fract(time / 3.7F), 2);
    }
    const auto leap = static_cast<int>(time / seconds_between_leaps);
    const auto through = (glm::fract(time / seconds_between_leaps) * seconds_between_leaps) - 2;
    const auto middle =
        layout.angler() + layout.stretched({3.2F * jitter(leap, 1), 0, 6.5F + jitter(leap, 2)});
    if (through > 0 && through < 1 && shown_.run != nullptr && !shown_.run->plan().candidates().empty()) {
        parts_.models.place(
            shown_.run->plan().candidates().front().fish->look, {Motion::fighting, time},
            parts_.around.in_light(
                {.position = middle + Vec3((2 * through) - 1, (6 * through * (1 - through)) - 0.5F, 0),
                 .rotation = turned(z_axis, 65 - (130 * through)),
                 .sway_phase = 18 * time}));
    }
    ripple(middle - x_axis, through / 1.4F, 0.9F);
    ripple(middle + x_axis, (through - 0.9F) / 1.4F, 1.1F);
}

} // namespace creel
