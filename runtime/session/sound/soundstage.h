#pragma once

#include "content/model/kinds/calendar.h"
#include "content/model/kinds/scenery.h"

namespace creel {

/// What the music and the ambience follow.
struct Soundstage {
    Setting setting = Setting::lake;
    Sky weather = Sky::clear;
    bool is_night = false;
    /// Of the hook, from 0 in the air to 1 in the deep.
    float depth = 0;
    /// From 0 at rest to 1 against a boss.
    float urgency = 0;
    /// A studio's own, in place of what is generated. Either may be null.
    AssetPtr music;
    AssetPtr ambience;
    bool has_ambience = true;
};

} // namespace creel
