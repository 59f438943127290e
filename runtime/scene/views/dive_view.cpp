#include "runtime/scene/views/dive_view.h"

#include "runtime/core/ticks.h"
#include "runtime/scene/art/colours.h"
#include "runtime/scene/art/dive_art.h"
#include "runtime/scene/art/tackle_art.h"
#include "runtime/scene/art/water_colour.h"

#include <algorithm>
#include <numbers>
#include <utility>

namespace creel {
namespace {

constexpr float play_height_ft = 40;
constexpr float portrait_depth_ft = 27.5F;

/// Tipped towards the viewer, so that the beat of the tail shows from the side.
Rotation swimming(float heading_degrees) {
    return turned(x_axis, 16) * turned(y_axis, heading_degrees);
}

} // namespace

DiveView::DiveView(ViewParts& parts)
    : parts_(parts), shown_(parts.shown), pool_{.bottom = 29'000, .layers = {Layer{.colour = {0x35b0d6}}}},
      boat_(boat_mesh()), hook_(hook_mesh()), lines_(strip_mesh()), glows_(glow_mesh()),
      bubbles_(bubble_mesh()) {}

void DiveView::set_viewport(Vec2 pixels) {
    camera_.set_viewport(pixels);
    camera_.cut_to(shot());
}

float DiveView::feet_at(float pixel_x) const {
    return (pixel_x - camera_.to_screen(0, 0).x) / camera_.pixels_per_foot();
}

const Column& DiveView::column() const {
    return shown_.run != nullptr ? shown_.run->plan().column : pool_;
}

const Fish* DiveView::picked_fish() const {
    return shown_.stage == Stage::ready ? shown_.fish : nullptr;
}

bool DiveView::shows_cast() const {
    return shown_.stage == Stage::playing || shown_.stage == Stage::result;
}

Vec3 DiveView::hook_position() const {
    constexpr float rest_height = 3.2F;
    if (shown_.stage != Stage::playing) {
        return {0.15F * std::sin(time_ * 1.3F), rest_height, 0};
    }
    if (!shown_.is_diving()) {
        return {0.15F * std::sin(time_ * 1.3F), -std::min(7.F, feet(column().bottom) / 2), 0};
    }
    const auto& dive = shown_.run->cast().dive;
    const auto fraction = shown_.tick_fraction;
    if (dive.phase == DivePhase::cast) {
        const auto done = std::max(0.F, static_cast<float>(dive.tick) - 1 + fraction) /
                          static_cast<float>(ticks_in(column().rules.cast_ms));
        return {-3.4F * std::sin(done * 2 * std::numbers::pi_v<float>) * (1 - done),
                rest_height * (1 - done) * (1 + (2.2F * done)), 0};
    }
    const auto before = shown_.previous_hook_ft;
    return {std::lerp(before.x, feet(dive.x), fraction), -std::lerp(before.y, feet(dive.depth), fraction), 0};
}

SideCamera::Shot DiveView::shot() const {
    const auto floor = feet(column().bottom);
    if (shown_.run == nullptr) {
        const auto length = shown_.fish != nullptr ? feet(pool_.length_of(shown_.fish->weight_lb)) : 5;
        return {.depth = portrait_depth_ft,
                .screen_share = 0.42F,
                .height = 4 + (0.6F * length),
                .width = 2 + (1.25F * length),
                .floor = floor + 4};
    }
    SideCamera::Shot wide{.screen_share = 0.3F,
                          .height = play_height_ft,
                          .width = feet(column().rules.width_ft.thousandths) + 5,
                          .floor = floor};
    if (shown_.is_diving()) {
        const auto phase = shown_.run->cast().dive.phase;
        wide.tracks = true;
        wide.depth = std::max(0.F, -hook_position().y);
        // Most of the screen lies ahead of the hook, until that would be sky.
        wide.screen_share =
            phase == DivePhase::retract ? std::min(0.74F, 0.3F + (wide.depth / wide.height)) : 0.22F;
    } else if (const auto* fish = picked_fish();
               shown_.stage == Stage::ready && (fish != nullptr || shown_.depth_ft)) {
        const auto depth = shown_.depth_ft.value_or(fish != nullptr ? fish->depth_ft.min : Decimal{});
        wide.depth = std::min(feet(depth.thousandths), floor);
        wide.height = 24;
        wide.screen_share = fish != nullptr && depth > fish->depth_ft.min ? 0.5F : 0.26F;
    }
    return wide;
}

void DiveView::follow() {
    const auto before = std::exchange(
        aimed_for_, {shown_.run != nullptr ? shown_.run->plan().spot->id() : std::string(), shown_.stage});
    const bool same_water = before.first == aimed_for_.first && before.second != Stage::blank;
    if (!same_water || shown_.is_paused || (before.second != aimed_for_.second && camera_.top() > 0)) {
        camera_.cut_to(shot());
        particles_.clear();
    }
}

void DiveView::react(const Event& event) {
    const Vec3 at(feet(event.x), -feet(event.depth), 0);
    if (event.type == Event::Type::collision && event.value != 0) {
        camera_.shake(shown_.is_still ? 0 : 1);
        particles_.burst(at, paint(alarm_colour), 14, 11);
    } else if (event.type == Event::Type::hooked) {
        particles_.burst(at, paint(gold), 14, 12);
    } else if (event.type == Event::Type::phase) {
        particles_.burst(at, paint({0xffffff}), 22, 9);
    }
}

Scene DiveView::draw(float seconds) {
    time_ += seconds;
    camera_.glide_to(shot(), seconds);
    particles_.advance(seconds);
    draw_scenery();
    if (shown_.run != nullptr) {
        draw_swimmers();
        draw_tackle();
    }
    if (const auto* fish = picked_fish()) {
        draw_band(*fish);
    } else if (shown_.stage == Stage::portrait) {
        draw_portrait(*shown_.fish);
    }
    particles_.place(bubbles_);
    Scene scene{camera_.camera()};
    gather(scene.veils, {&sunlight_});
    parts_.models.gather_into(scene);
    parts_.angler.gather_into(scene);
    gather(scene.solids, {&boat_, &hook_, &lines_});
    parts_.sky.gather_into(scene);
    gather(scene.solids, {&scenery_});
    gather(scene.veils, {&glows_, &bubbles_});
    return scene;
}

void DiveView::draw_scenery() {
    // Built in sections around the camera, since water may be miles deep.
    constexpr float section_ft = 24;
    const auto margin = (camera_.bottom() - camera_.top()) / 2;
    const auto section = [](float depth) { return static_cast<int>(std::floor(depth / section_ft)); };
    SceneryKey key{column().layers,
                   column().bottom,
                   column().rules.width_ft,
                   parts_.around,
                   section(camera_.top() - margin),
                   section(camera_.bottom() + margin) + 1};
    if (key != scenery_key_) {
        scenery_.set_mesh(dive_mesh(column(), key.around, static_cast<float>(key.first_section) * section_ft,
                                    static_cast<float>(key.last_section) * section_ft));
        sunlight_.set_mesh(sunlight_mesh(column(), key.around));
        scenery_key_ = std::move(key);
    }
    const auto time = parts_.idle_time;
    scenery_.place({.sway_phase = time * 1.6F, .sway_wave = {0.7F, 0.5F}});
    sunlight_.place({.sway_phase = time * 0.9F, .sway_wave = {0.4F, 0}});
    if (camera_.top() < 3) {
        parts_.sky.draw_horizon(
            parts_.around,
            {.position = {0, 0, dive_horizon_z}, .scale = {1.2F, 1.2F, 0.2F}, .sway_phase = time}, time);
        parts_.sky.draw_weather(parts_.around, {{-36, 0}, {72, 16}}, {}, time);
    }
    const auto wall = feet(column().rules.width_ft.thousandths) / 2;
    parts_.models.place_props(
        *shown_.content, parts_.around, boatman_height, time, [&](Footing on, int seed) {
            const auto x = (wall + 8) * jitter(seed, 1);
            return on == Footing::bed ? std::optional(on_seabed(column(), x, -5 + (3 * jitter(seed, 2))))
                   : on == Footing::water && std::abs(x - 3) > 6 ? std::optional(Vec3(x, -0.3F, -2))
                                                                 : std::nullopt;
        });
    Particles::place_motes(bubbles_, camera_.top() - 3, std::min(camera_.bottom() + 3, feet(column().bottom)),
                           wall, time);
}

void DiveView::draw_swimmers() {
    const auto& dive = shown_.run->cast().dive;
    const bool playing = shown_.stage == Stage::playing;
    const auto tick = playing ? std::max(0.F, static_cast<float>(dive.tick) - 1 + shown_.tick_fraction)
                              : time_ * ticks_per_second;
    // The cast puts every fish back at its start, so they come in from the haze.
    const auto faintness =
        picked_fish() != nullptr ? 0.72F : std::max(0.F, 1 - (tick / 20)) * static_cast<float>(playing);
    const auto first = std::ranges::lower_bound(
        dive.swimmers, Decimal::nearest(camera_.top() - 4).thousandths, {}, &Swimmer::depth);
    for (auto swimmer = first; swimmer != dive.swimmers.end() && feet(swimmer->depth) < camera_.bottom() + 4;
         ++swimmer) {
        if (dive.encounters[static_cast<std::size_t>(swimmer - dive.swimmers.begin())] != Encounter::hooked) {
            draw_swimmer(*column().candidates[swimmer->candidate].fish, *swimmer, tick, faintness);
        }
    }
}

void DiveView::draw_band(const Fish& fish) {
    constexpr float apart_ft = 4.5F;
    const auto top = feet(fish.depth_ft.min.thousandths);
    const auto bottom = feet(std::min(fish.depth_ft.max.thousandths, column().bottom));
    const auto wall = feet(column().rules.width_ft.thousandths) / 2;
    if (top > bottom) {
        return;
    }
    for (const auto edge : {top, bottom}) {
        draw_line({-wall - 1, -edge, 0}, {wall + 1, -edge, 0}, 2, paint(gold));
    }
    // Samples, not spawns: a rare fish might be missing from this seed's column altogether.
    const auto length = column().length_of(fish.weight_lb);
    const auto first = std::max(0, static_cast<int>((camera_.top() - top) / apart_ft) - 1);
    for (int sample = first;; ++sample) {
        const auto depth =
            top + std::min(apart_ft / 2, (bottom - top) / 2) + (static_cast<float>(sample) * apart_ft);
        if (depth > std::min(bottom, camera_.bottom() + 3)) {
            break;
        }
        const auto turn_at = std::max<std::int64_t>(1, (column().rules.width_ft.thousandths - length) / 2);
        draw_swimmer(fish,
                     {.depth = Decimal::nearest(depth).thousandths,
                      .length = length,
                      .turn_at = turn_at,
                      .start = turn_at * (sample * 3 + 1) * 5 / 6,
                      .speed = per_tick(2_dec)},
                     time_ * ticks_per_second, 0);
    }
}

void DiveView::draw_portrait(const Fish& fish) {
    draw_fish(fish, {.seconds = time_},
              {.position = {0.25F * std::sin(time_ * 0.7F),
                            -portrait_depth_ft + (0.12F * std::sin(time_ * 1.1F)), 2},
               .scale = uniform(feet(pool_.length_of(fish.weight_lb))),
               .rotation = swimming(-16 + (20 * std::sin(time_ * 0.6F))),
               .sway_phase = time_ * 7},
              0);
}

void DiveView::draw_tackle() {
    const auto& dive = shown_.run->cast().dive;
    const auto hook = hook_position() + Vec3(0, 0, 0.8F);
    const auto radius = feet(column().rules.hook_radius_ft.thousandths);
    const Vec3 boat(0, 0.1F * std::sin(parts_.idle_time * 1.5F), 0);
    boat_.place(parts_.around.in_light({.position = boat}));
    const auto load = static_cast<float>(dive.hooked.size()) / static_cast<float>(column().rules.max_catch);
    const auto tension = !shown_.is_diving()                ? 0
                         : dive.phase == DivePhase::retract ? 0.35F + (0.35F * load)
                         : dive.phase == DivePhase::descend ? 0.25F
                                                            : 0;
    const auto tip = parts_.angler.draw({.feet = boat + boat_floor,
                                         .height = boatman_height,
                                         .target = {-5, 0, 1.5F},
                                         .tension = tension,
                                         .cast = cast_share(shown_),
                                         .acting = {tension > 0 ? Motion::fighting : Motion::calm, time_}},
                                        parts_.around);

    const bool stunned = dive.stun_ticks > 0;
    const auto wobble = turned(z_axis, stunned ? 22 * std::sin(time_ * 26) : 0);
    hook_.place({.position = hook,
                 .scale = uniform(radius),
                 .rotation = wobble,
                 .tint = paint(alarm_colour),
                 .tint_share = stunned ? 0.75F : 0});
    if (hook.y < 0) {
        glows_.place({.position = hook,
                      .scale = uniform(radius * 4),
                      .tint = paint(stunned ? alarm_colour : Colour{0xfff6d8}, 0.4F),
                      .tint_share = 1});
    }
    parts_.angler.draw_line(tip, hook + (wobble * (hook_eye * radius)), stunned ? 1 : tension,
                            1.8F / camera_.pixels_per_foot());

    for (int order = 0;
         const auto& caught : shows_cast() ? hooked_fish(shown_.run->cast()) : std::vector<Catch>()) {
        const auto place = static_cast<float>(order++);
        const auto length = 0.72F * feet(column().length_of(caught.weight_lb));
        const auto fan = (order % 2 == 0 ? 1.F : -1.F) * std::fmod(place * 6.5F, 65.F);
        const auto hanging = turned(z_axis, 90 + fan + (7 * std::sin((time_ * 9) + place)));
        draw_fish(*column().candidates[caught.candidate].fish,
                  {Motion::fighting, time_ + (0.37F * static_cast<float>(order % 2))},
                  {.position = hook + Vec3(0, -0.7F * radius, -0.3F - (0.05F * place)) +
                               (hanging * Vec3(-length / 2, 0, 0)),
                   .scale = uniform(length),
                   .rotation = hanging,
                   .sway_phase = (time_ * 18) + place},
                  0);
    }
}

void DiveView::draw_line(const Vec3& from, const Vec3& to, float pixels, const Paint& colour) {
    const auto span = to - from;
    lines_.place({.position = from,
                  .scale = {glm::length(span), pixels / camera_.pixels_per_foot(), 1},
                  .rotation = turned(z_axis, glm::degrees(std::atan2(span.y, span.x))),
                  .tint = colour,
                  .tint_share = 1});
}

void DiveView::draw_swimmer(const Fish& fish, const Swimmer& swimmer, float tick, float faintness) {
    const auto whole = static_cast<int>(tick);
    const auto x =
        std::lerp(feet(swimmer.x_at(whole)), feet(swimmer.x_at(whole + 1)), tick - static_cast<float>(whole));
    // It swings round over the last foot before each turn, and the first after it.
    const auto turning = 90 * std::max(0.F, 1 - (feet(swimmer.turn_at) - std::abs(x)));
    const auto beats = 5 + (feet(swimmer.speed) * ticks_per_second * 4 / std::max(1.F, feet(swimmer.length)));
    // In a few groups, since the copies of a model that are in step share a mesh.
    const auto lead = 0.37F * static_cast<float>(swimmer.depth % 3);
    draw_fish(
        fish, {.seconds = time_ + lead},
        {.position = {x, -feet(swimmer.depth), -2 * faintness * static_cast<float>(picked_fish() != nullptr)},
         .scale = uniform(feet(swimmer.length)),
         .rotation = swimming(swimmer.heads_right_at(whole) ? -turning : 180 + turning),
         .sway_phase = (time_ * beats) + feet(swimmer.start)},
        faintness);
}

void DiveView::draw_fish(const Fish& fish, const Acting& acting, Placement placement, float faintness) {
    const auto depth = -placement.position.y;
    const auto glow = static_cast<float>(fish.look.glow.to_double());
    const auto murk =
        shown_.run != nullptr ? 0.3F * (1 - daylight(depth, parts_.around.is_dark())) * (1 - glow) : 0;
    placement.tint = {Vec3(water_colour(column(), depth, parts_.around)), 1};
    placement.tint_share = std::max(murk, faintness);
    placement.sway_wave = {fish.look.shape == BodyShape::eel ? 9.F : 4.F, 0};
    parts_.models.place(fish.look, acting, placement);
    if (glow > 0) {
        const auto halo =
            mix(paint(fish.look.pattern == Pattern::spots ? fish.look.pattern_colour : fish.look.colour),
                paint({0xffffff}), 0.3F);
        glows_.place({.position = placement.position - Vec3(0, 0, 0.25F * placement.scale.x),
                      .scale = placement.scale * Vec3(1, 0.7F, 1),
                      .tint = {Vec3(halo), 0.85F * glow * (1 - faintness)},
                      .tint_share = 1});
    }
}

} // namespace creel
