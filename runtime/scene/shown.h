#pragma once

#include "content/model/snapshot.h"
#include "runtime/core/playthrough.h"
#include "runtime/scene/stations.h"

namespace creel {

/// How far a cast has come.
enum class Stage : std::uint8_t {
    /// There is nothing to show.
    blank,
    menu,
    /// A fish is shown close up, without a spot.
    portrait,
    /// A spot waits for the cast.
    ready,
    playing,
    result
};

enum class SceneKind : std::uint8_t { dive, board, lake, place };

/// What a scene is made from. Its pointers hold until the game next changes.
struct Shown {
    const Snapshot* content = nullptr;
    /// Null without a playable spot.
    const Playthrough* run = nullptr;
    /// The fish that is shown close up, or whose band is picked out. It may be null.
    const Fish* fish = nullptr;
    /// Where the camera waits for the cast.
    std::optional<Decimal> depth_ft;
    /// The position among the cast's candidates of the fish on the board.
    std::optional<std::size_t> fish_on_board;
    /// The action of a tile fight that the player points at.
    std::optional<Action> considered;
    /// Where the angler is in a career. It is null outside a career.
    const Record* place = nullptr;
    /// Whether the scene stands behind a title, and so has no stations.
    bool is_title = false;
    /// What the camera has gone up to there.
    std::optional<Station> focus;
    /// A boss that is still to be caught there, and the catch that the angler holds up. Either may be null.
    const Fish* lurker = nullptr;
    const Fish* trophy = nullptr;
    Decimal trophy_lb;
    /// Whether the trophy is a boss or a mythic fish.
    bool is_grand = false;
    const When* when = nullptr;
    /// For reduced motion: nothing shakes, glides or sways for show.
    bool is_still = false;
    Stage stage = Stage::blank;
    SceneKind kind = SceneKind::dive;
    bool is_night = false;
    bool is_paused = false;
    /// The hook one tick ago, and how far time has come from then to the present tick, from 0 to 1.
    Vec2 previous_hook_ft;
    float tick_fraction = 0;

    bool is_diving() const {
        return stage == Stage::playing && kind == SceneKind::dive && run->plan().hooking == Hooking::dive;
    }
    const FightProgress* fight_progress() const {
        return run != nullptr ? pointer_to(run->cast().fight_progress) : nullptr;
    }
    const DuelProgress* duel_progress() const {
        return run != nullptr ? pointer_to(run->cast().duel_progress) : nullptr;
    }

private:
    template <class Part>
    static const Part* pointer_to(const std::optional<Part>& part) {
        return part ? &*part : nullptr;
    }
};

} // namespace creel
