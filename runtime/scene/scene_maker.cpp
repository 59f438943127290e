#include "runtime/scene/scene_maker.h"

#include "content/model/kinds/project.h"

#include <utility>

namespace creel {

void SceneMaker::follow(const Shown& shown) {
    advance(shown, 0);
    are_surroundings_stale_ = true;
    dive_.follow();
}

void SceneMaker::react(const Shown& shown, const Event& event) {
    parts_.shown = shown;
    dive_.react(event);
    board_.react(event);
    lake_.react(event);
}

void SceneMaker::advance(const Shown& shown, float seconds) {
    parts_.shown = shown;
    undrawn_seconds_ = undrawn_seconds_.value_or(0) + seconds;
    if (shown.kind != SceneKind::board) {
        board_.cut();
    }
    if (shown.kind != SceneKind::place) {
        place_.cut();
    }
}

void SceneMaker::set_viewport(Vec2 pixels) {
    viewport_ = pixels;
    dive_.set_viewport(pixels);
    lake_.set_viewport(pixels);
    board_.cut();
    place_.cut();
    set_room(room_);
}

void SceneMaker::set_room(const Rect& room) {
    room_ = room;
    board_.set_viewport(viewport_, room_);
    place_.set_viewport(viewport_, room_);
    undrawn_seconds_ = undrawn_seconds_.value_or(0);
}

const Surroundings& SceneMaker::surroundings(const Shown& shown) {
    const bool has_left_title = std::exchange(was_title_, shown.is_title) != shown.is_title;
    if (std::exchange(are_surroundings_stale_, false) || has_left_title) {
        const auto& content = *shown.content;
        const bool has_own_title =
            shown.is_title && content.project()->as<Project>().scenery.setting != Setting::automatic;
        const bool shows_spot =
            shown.run != nullptr && (shown.stage != Stage::menu || shown.place == nullptr);
        parts_.around = Surroundings::of(
            content, shown.place != nullptr && !has_own_title ? content.find(shown.place->key()) : nullptr,
            shows_spot ? shown.run->plan().spot : nullptr, shown.is_night, *shown.when);
    }
    return parts_.around;
}

const Scene& SceneMaker::scene(const Shown& shown) {
    if (shown.considered != parts_.shown.considered || shown.focus != parts_.shown.focus) {
        undrawn_seconds_ = undrawn_seconds_.value_or(0);
    }
    parts_.shown = shown;
    if (const auto seconds = std::exchange(undrawn_seconds_, std::nullopt)) {
        surroundings(shown);
        parts_.idle_time += shown.is_still ? 0 : *seconds;
        const auto number = scene_.number + 1;
        scene_ = shown.kind == SceneKind::board   ? board_.draw(*seconds)
                 : shown.kind == SceneKind::lake  ? lake_.draw(*seconds)
                 : shown.kind == SceneKind::place ? place_.draw(*seconds)
                                                  : dive_.draw(*seconds);
        scene_.number = number;
    }
    return scene_;
}

} // namespace creel
