#include "runtime/scene/scene_maker.h"

#include <utility>

namespace creel {

void SceneMaker::follow(const Shown& shown) {
    advance(shown, 0);
    dive_.follow();
}

void SceneMaker::react(const Shown& shown, const Event& event) {
    shown_ = shown;
    dive_.react(event);
    board_.react(event);
    lake_.react(event);
}

void SceneMaker::advance(const Shown& shown, float seconds) {
    shown_ = shown;
    undrawn_seconds_ = undrawn_seconds_.value_or(0) + seconds;
    if (shown.kind != SceneKind::board) {
        board_.cut();
    }
}

void SceneMaker::set_viewport(Vec2 pixels) {
    viewport_ = pixels;
    dive_.set_viewport(pixels);
    lake_.set_viewport(pixels);
    board_.cut();
    set_room(room_);
}

void SceneMaker::set_room(const Rect& room) {
    room_ = room;
    board_.set_viewport(viewport_, room_);
    undrawn_seconds_ = undrawn_seconds_.value_or(0);
}

const Scene& SceneMaker::scene(const Shown& shown) {
    if (shown.considered != shown_.considered) {
        undrawn_seconds_ = undrawn_seconds_.value_or(0);
    }
    shown_ = shown;
    if (const auto seconds = std::exchange(undrawn_seconds_, std::nullopt)) {
        const auto number = scene_.number + 1;
        scene_ = shown.kind == SceneKind::board  ? board_.draw(*seconds)
                 : shown.kind == SceneKind::lake ? lake_.draw(*seconds)
                                                 : dive_.draw(*seconds);
        scene_.number = number;
    }
    return scene_;
}

} // namespace creel
