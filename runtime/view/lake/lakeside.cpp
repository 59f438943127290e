#include "runtime/view/lake/lakeside.h"

#include "runtime/view/art/board_art.h"
#include "runtime/view/art/fish_mesh.h"
#include "runtime/view/art/lake_art.h"
#include "runtime/view/art/props.h"
#include "runtime/view/ink.h"

#include <QtMath>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace creel {
namespace {

constexpr Camera::Shot view{.screen_share = 0.4F, .height = 19, .width = 19, .floor = 100};
constexpr float boat_scale = 0.62F;
constexpr QVector3D boat_place{0.6F, 0, 0};
constexpr QVector3D duel_place{-2.4F, -2.5F, 1};
constexpr QVector3D lurking_place{-9, -15, 1};
constexpr Colour alarm{0xff5a4a};

float length_of(const Fish& fish) {
    return std::clamp(4.2F + (0.55F * std::log(static_cast<float>(fish.weight_lb.to_double()))), 3.2F, 7.6F);
}

} // namespace

Lakeside::Lakeside(Game& game)
    : game_(game), boat_(boat_mesh()), bobber_(bobber_mesh()), line_(strip_mesh()), glow_(glow_mesh()),
      bubbles_(bubble_mesh()) {
    connect(&game, &Game::happened, this, &Lakeside::react);
    connect(&game, &Game::framed, this, [this](double seconds) { draw(static_cast<float>(seconds)); });
}

QVariantList Lakeside::solids() {
    return for_qml({&fish_, &bobber_, &line_, &boat_, &scenery_});
}

QVariantList Lakeside::veils() {
    return for_qml({&glow_, &bubbles_});
}

void Lakeside::set_viewport(QSizeF pixels) {
    camera_.set_viewport(pixels);
    camera_.cut_to(view);
    draw(0);
}

QPointF Lakeside::to_screen(Side side) const {
    return side == Side::fish ? camera_.to_screen(duel_place.x(), -duel_place.y())
                              : camera_.to_screen(boat_place.x() + 3, -1);
}

const Fish* Lakeside::fish_in_view() const {
    const auto& run = *game_.run();
    const auto& cast = run.cast();
    if (game_.screen() == Game::Screen::Ready) {
        return game_.fish() ? &game_.fish()->as<Fish>() : nullptr;
    }
    if (is_trophy()) {
        return run.plan().candidates()[cast.landed.back().candidate].fish;
    }
    return cast.clash ? run.plan().candidates()[cast.hooked[cast.fought].candidate].fish : nullptr;
}

bool Lakeside::is_trophy() const {
    return game_.screen() == Game::Screen::Result && !game_.run()->cast().landed.empty();
}

void Lakeside::react(const Event& event) {
    const auto* clash = game_.clash();
    if (event.type == Event::Type::duel) {
        fish_place_ = lurking_place;
    }
    if (event.type != Event::Type::deed || clash == nullptr) {
        return;
    }
    const auto& deed = clash->deeds.at(static_cast<std::size_t>(event.value));
    const bool is_attack = deed.type == Deed::Type::attack;
    lunge_ = is_attack && deed.side == Side::fish ? 1 : lunge_;
    if (deed.damage > 0 && is_attack == (deed.side == Side::angler)) {
        fish_flash_ = 1;
        particles_.burst(duel_place, paint(deed.hit == Hit::critical ? gold : Colour{0xffffff}), 14, 6);
    } else if (deed.damage > 0) {
        boat_flash_ = 1;
        camera_.shake();
        particles_.burst(boat_place + QVector3D(2, 0, 1), paint(alarm), 12, 5);
    }
}

void Lakeside::draw(float seconds) {
    if (!game_.shows_lake()) {
        return;
    }
    time_ += seconds;
    for (auto* fading : {&lunge_, &fish_flash_, &boat_flash_}) {
        *fading = std::max(0.F, *fading - (2.4F * seconds));
    }
    camera_.glide_to(view, seconds);
    particles_.advance(seconds);
    if (std::exchange(built_for_night_, game_.is_night()) != game_.is_night()) {
        scenery_.set_mesh(lake_mesh(game_.is_night()));
    }
    scenery_.place({.sway_phase = time_ * 1.4F, .sway_wave = {0.8F, 0.5F}});
    boat_.place({.position = boat_place + QVector3D(0, 0.07F * std::sin(time_ * 1.5F), 0),
                 .scale = uniform(boat_scale),
                 .tint = paint(boat_flash_ > 0 ? alarm : Colour{0x1a2250}),
                 .tint_share = std::max(0.7F * boat_flash_, game_.is_night() ? 0.35F : 0)});

    const auto* fish = fish_in_view();
    const auto mouth = fish != nullptr ? draw_fish(*fish, seconds) : QVector3D();
    const auto* clash = game_.clash();
    if (is_trophy() || (clash != nullptr && clash->ending <= Ending::landed)) {
        draw_line_to(mouth);
    } else if (clash == nullptr) {
        const bool is_cast = game_.screen() == Game::Screen::Playing;
        const auto place = is_cast ? QVector3D(-2.6F, 0.08F * std::sin(time_ * 5), 1)
                                   : boat_place + QVector3D(0.1F * std::sin(time_), 1.6F, 1);
        bobber_.place({.position = place, .scale = uniform(2.2F)});
        draw_line_to(place + QVector3D(0, 0.5F, 0));
    }
    Particles::place_motes(bubbles_, 1, lake_bed_ft, 12, time_);
    particles_.place(bubbles_);
    for (auto* batch : {&scenery_, &boat_, &bobber_, &line_, &fish_, &glow_, &bubbles_}) {
        batch->show_placed();
    }
    Q_EMIT moved();
}

QVector3D Lakeside::draw_fish(const Fish& fish, float seconds) {
    if (std::exchange(look_, fish.look) != fish.look) {
        fish_.set_mesh(fish_mesh(fish.look));
    }
    const auto* clash = game_.clash();
    const auto ending = is_trophy() ? Ending::landed : clash != nullptr ? clash->ending : Ending::none;
    const auto length = length_of(fish) * (ending == Ending::landed ? 0.8F : 1);
    const auto goal = ending == Ending::landed ? QVector3D(0.2F - (0.45F * length), 2.3F, 2)
                      : ending == Ending::none ? duel_place
                                               : lurking_place;
    fish_place_ +=
        (goal - fish_place_) * (clash == nullptr || game_.is_paused() ? 1 : 1 - std::exp(-5 * seconds));

    const auto leap = std::sin(lunge_ * std::numbers::pi_v<float>);
    const auto facing =
        QQuaternion::fromAxisAndAngle(
            0, 0, 1, (ending == Ending::landed ? 24 : 10 + (24 * leap)) + (4 * std::sin(time_ * 2.2F))) *
        QQuaternion::fromAxisAndAngle(1, 0, 0, 14);
    const auto place = fish_place_ + QVector3D((2.6F * leap) - (0.7F * fish_flash_),
                                               (2 * leap) + (0.12F * std::sin(time_ * 1.7F)), 0);
    fish_.place({.position = place,
                 .scale = uniform(length),
                 .rotation = facing,
                 .tint = paint(alarm),
                 .tint_share = 0.75F * fish_flash_,
                 .sway_phase = time_ * (ending == Ending::none ? 9.F : 4.F),
                 .sway_wave = {4, 0}});

    // A trophy shines by its grade.
    const auto& plan = game_.run()->plan();
    const auto grade = plan.hooking == Hooking::dice && ending == Ending::landed
                           ? static_cast<float>(game_.run()->cast().rolls.grade) /
                                 static_cast<float>(plan.dice.rules.grades.size())
                           : 0;
    if (const auto shine = std::max(grade, static_cast<float>(fish.look.glow.to_double())); shine > 0) {
        glow_.place({.position = place - QVector3D(0, 0, 1.2F),
                     .scale = QVector3D(1, 0.75F, 1) * length,
                     .tint = paint(grade > 0 ? gold : fish.look.fin_colour, shine),
                     .tint_share = 1});
    }
    return place + facing.rotatedVector({length / 2, 0, 0});
}

void Lakeside::draw_line_to(const QVector3D& end) {
    const auto tip = boat_place + (rod_tip * boat_scale) + QVector3D(0, 0, 0.5F);
    const auto span = (end - tip).toVector2D();
    line_.place({.position = tip,
                 .scale = {span.length(), 1.5F / camera_.pixels_per_foot(), 1},
                 .rotation = QQuaternion::fromAxisAndAngle(0, 0, 1,
                                                           qRadiansToDegrees(std::atan2(span.y(), span.x()))),
                 .tint = paint({0xf2f6f8}),
                 .tint_share = 1});
}

} // namespace creel
