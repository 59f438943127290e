#pragma once

#include "content/model/kinds/calendar.h"
#include "content/model/kinds/scenery.h"
#include "content/model/kinds/when.h"
#include "content/model/snapshot.h"
#include "runtime/scene/scene.h"

namespace creel {

/// The scenery of a spot or a place with nothing left automatic, at one hour and in one weather.
struct Surroundings {
    Setting setting = Setting::lake;
    /// As at noon on a clear day.
    Colour sky;
    Colour water;
    Colour land;
    Colour rock;
    Colour plants;
    std::vector<Prop> props;
    std::string music;
    std::string ambience;

    Sky weather = Sky::clear;
    bool is_night = false;
    /// How far the sun or the moon has come across the sky, from 0 to 1.
    float arc = 0.3F;
    /// How much of a dawn or a dusk there is, from 0 to 1.
    float twilight = 0;

    /// Either record may be null. A spot without a place takes the first place that lists it.
    static Surroundings of(const Snapshot& content, RecordPtr place, const RecordPtr& spot, bool is_night,
                           const When& when);

    bool is_salty() const {
        return setting == Setting::coast || setting == Setting::open_sea || setting == Setting::harbour;
    }
    /// Whether lamps are lit.
    bool is_dark() const { return is_night || setting == Setting::cave; }
    /// How much of the sky the clouds take, from 0 to 1.
    float cloud_cover() const;

    /// A colour in this light.
    Paint seen(const Paint& colour) const;
    Paint seen(Colour colour) const { return seen(paint(colour)); }
    /// The same from afar, where 1 is as far as the horizon.
    Paint seen(Colour colour, float distance) const;
    Paint zenith() const;
    Paint horizon() const;
    /// Tints what was painted for noon. It goes only part of the way, since what matters in play must show.
    Placement in_light(Placement placement) const;

    bool operator==(const Surroundings&) const = default;
};

} // namespace creel
