#include "runtime/scene/surroundings.h"

#include "content/model/id.h"
#include "content/model/kinds/place.h"
#include "content/model/kinds/project.h"
#include "content/model/kinds/spot.h"

#include <algorithm>
#include <array>

namespace creel {
namespace {

struct Palette {
    Colour sky, water, land, rock, plants;
};

/// By setting, from the river on.
constexpr std::array<Palette, 9> palettes{{{{0x6db9ee}, {0x2f9bb5}, {0x7cb656}, {0x9c9a94}, {0x4f9d48}},
                                           {{0x6fb7e8}, {0x2f9aa8}, {0x62a05a}, {0x8f949c}, {0x2c7350}},
                                           {{0x5cb4f2}, {0x1fa3c4}, {0xe8d29c}, {0x978a7e}, {0x8fae5a}},
                                           {{0x4fa3ec}, {0x176fae}, {0xb98d5a}, {0x5f6670}, {0x2c8a78}},
                                           {{0x9fbfc4}, {0x4f7f66}, {0x7c8a46}, {0x77756a}, {0x8f9a3e}},
                                           {{0x8fc4ee}, {0x2a6f9e}, {0xeef6fc}, {0xa9cfe6}, {0x3f7468}},
                                           {{0x1a1830}, {0x1f8f9c}, {0x6a6580}, {0x7d7694}, {0x6ff2e0}},
                                           {{0x74bdf0}, {0x3a9bc0}, {0x86bb5c}, {0xa8a196}, {0x58a548}},
                                           {{0x6ab2e6}, {0x2585a6}, {0xb3ab9c}, {0x7f8288}, {0x5c9650}}}};

void fill_in(Scenery& own, const Scenery& outer) {
    own.setting = own.setting == Setting::automatic ? outer.setting : own.setting;
    for (const auto colour :
         {&Scenery::sky, &Scenery::water, &Scenery::land, &Scenery::rock, &Scenery::plants}) {
        own.*colour = own.*colour ? own.*colour : outer.*colour;
    }
    for (const auto sound : {&Scenery::music, &Scenery::ambience}) {
        own.*sound = (own.*sound).empty() ? outer.*sound : own.*sound;
    }
    own.props = own.props.empty() ? outer.props : own.props;
}

Setting usual_setting(const RecordPtr& spot) {
    if (!spot) {
        return Setting::village;
    }
    const auto& fields = spot->as<Spot>();
    return fields.hooking == Hooking::dive   ? Setting::coast
           : fields.landing == Landing::tile ? Setting::river
                                             : Setting::lake;
}

Sky sky_of(const RecordPtr& weather) {
    if (!weather || weather->as<Weather>().sky != Sky::automatic) {
        return weather ? weather->as<Weather>().sky : Sky::clear;
    }
    for (const auto& [sky, words] :
         {std::pair{Sky::snow, std::array<std::string_view, 3>{"snow", "blizzard", "sleet"}},
          {Sky::storm, {"storm", "gale", "thunder"}},
          {Sky::rain, {"rain", "drizzle", "shower"}},
          {Sky::fog, {"fog", "mist", "haze"}},
          {Sky::cloudy, {"cloud", "overcast", "grey"}}}) {
        if (std::ranges::any_of(words,
                                [&](auto word) { return weather->id().find(word) != std::string::npos; })) {
            return sky;
        }
    }
    return Sky::clear;
}

void set_hour(Surroundings& around, const CareerRules& rules, int hour) {
    const auto began = around.is_night ? rules.dusk_hour : rules.dawn_hour;
    const auto ends = around.is_night ? rules.dawn_hour : rules.dusk_hour;
    const auto length = static_cast<float>(((ends - began + 23) % 24) + 1);
    const auto passed = std::min(length, static_cast<float>((hour - began + 24) % 24) + 0.5F);
    around.arc = passed / length;
    around.twilight = std::max(0.F, 1 - (std::min(passed, length - passed) / (around.is_night ? 1.F : 2.6F)));
}

Paint greyed(const Paint& colour, float share) {
    return mix(colour, {Vec3(glm::dot(Vec3(colour), Vec3(0.3F, 0.55F, 0.15F))), colour.w}, share);
}

/// The sky's colour behind what clouds there are.
Paint overcast(const Surroundings& around, const Paint& clear) {
    const auto cover = around.cloud_cover();
    const auto dulled = greyed(clear, 0.8F * cover * cover);
    return brightened(dulled, around.weather == Sky::storm ? 0.58F : around.weather == Sky::rain ? 0.82F : 1);
}

} // namespace

Surroundings Surroundings::of(const Snapshot& content, RecordPtr place, const RecordPtr& spot, bool is_night,
                              const When& when) {
    for (const auto& naming :
         spot && !place ? content.records_naming(Place::kind(), spot->id()) : std::span<const RecordPtr>()) {
        place = !place && std::ranges::count(naming->as<Place>().spots, spot->id()) > 0 ? naming : place;
    }
    const auto* kept = place ? &place->as<Place>() : nullptr;
    const auto water = spot || kept == nullptr || kept->spots.empty()
                           ? spot
                           : content.find(Spot::kind(), kept->spots.front());
    auto scenery = spot ? spot->as<Spot>().scenery : Scenery();
    fill_in(scenery, kept != nullptr ? kept->scenery : Scenery());
    fill_in(scenery, {.setting = water ? water->as<Spot>().scenery.setting : Setting::automatic});
    fill_in(scenery, content.project()->as<Project>().scenery);
    fill_in(scenery, {.setting = water || place ? usual_setting(water) : Setting::lake});
    const auto& usual = palettes.at(static_cast<std::size_t>(scenery.setting) - 1);
    Surroundings around{scenery.setting,
                        scenery.sky.value_or(usual.sky),
                        scenery.water.value_or(usual.water),
                        scenery.land.value_or(usual.land),
                        scenery.rock.value_or(usual.rock),
                        scenery.plants.value_or(usual.plants),
                        scenery.props,
                        scenery.music,
                        scenery.ambience};
    // Neither the sun nor the rain reaches into a cave.
    if (scenery.setting != Setting::cave) {
        around.weather = sky_of(content.find(Weather::kind(), when.weather));
        around.is_night = is_night;
        if (when.hour) {
            set_hour(around, project_rules(content).career, *when.hour);
        }
    }
    return around;
}

float Surroundings::cloud_cover() const {
    constexpr std::array covers{0.F, 0.F, 0.7F, 0.9F, 1.F, 0.9F, 1.F};
    return covers.at(static_cast<std::size_t>(weather));
}

Paint Surroundings::seen(const Paint& colour) const {
    const auto cover = cloud_cover();
    const auto light = setting == Setting::cave ? Paint(0.72F, 0.76F, 0.9F, 1)
                       : is_night ? mix({0.3F, 0.38F, 0.6F, 1}, {0.62F, 0.48F, 0.6F, 1}, twilight)
                                  : mix(Paint(1), {1.04F, 0.8F, 0.68F, 1}, twilight * (1 - (0.6F * cover)));
    return brightened(greyed(colour, 0.3F * cover) * light,
                      weather == Sky::storm ? 0.68F : 1 - (0.14F * cover));
}

Paint Surroundings::seen(Colour colour, float distance) const {
    const auto haze = weather == Sky::fog                                 ? 1.5F
                      : setting == Setting::marsh || weather == Sky::snow ? 1.1F
                                                                          : 0.85F;
    return mix(seen(colour), mix(horizon(), zenith(), 0.45F), std::min(0.93F, haze * distance));
}

Paint Surroundings::zenith() const {
    const auto at_night = mix(paint({0x0a1030}), paint(sky), 0.04F);
    return overcast(*this, is_night ? mix(at_night, paint({0x2c2c66}), twilight)
                                    : mix(paint(sky), paint({0x5a62a8}), 0.75F * twilight));
}

Paint Surroundings::horizon() const {
    if (setting == Setting::cave) {
        return mix(paint(sky), paint(water), 0.3F);
    }
    return overcast(*this, is_night
                               ? mix(paint({0x34427e}), paint({0xc0687a}), twilight)
                               : mix(mix(paint(sky), paint({0xfff3da}), 0.85F), paint({0xffab66}), twilight));
}

Placement Surroundings::in_light(Placement placement) const {
    if (placement.tint_share == 0) {
        placement.tint = paint({is_dark()                  ? 0x101a48U
                                : twilight > cloud_cover() ? 0xb0503cU
                                                           : 0x39424eU},
                               placement.tint.w);
        placement.tint_share = is_night    ? 0.34F
                               : is_dark() ? 0.15F
                                           : 0.16F * std::max(twilight, cloud_cover());
    }
    return placement;
}

} // namespace creel
