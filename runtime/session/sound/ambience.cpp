#include "runtime/session/sound/ambience.h"

#include <numbers>

namespace creel {
namespace {

struct Air {
    float wind = 0;
    float water = 0;
    /// How far the water's sound comes and goes.
    float surf = 0;
};

Air air_of(const Soundstage& stage) {
    // By setting, from the river on.
    constexpr std::array<Air, 9> airs{{{0.2F, 0.55F, 0.1F},
                                       {0.3F, 0.22F, 0.6F},
                                       {0.45F, 0.9F, 0.9F},
                                       {0.8F, 0.6F, 0.7F},
                                       {0.2F, 0.12F, 0.3F},
                                       {1, 0, 0},
                                       {0.25F, 0.08F, 0},
                                       {0.25F, 0.05F, 0},
                                       {0.3F, 0.35F, 0.7F}}};
    auto air = airs.at(static_cast<std::size_t>(stage.setting) - 1);
    air.wind += stage.weather == Sky::storm ? 1 : stage.weather == Sky::snow ? 0.3F : 0;
    return air;
}

} // namespace

SoundFrame Ambience::next(const Soundstage& stage) {
    constexpr int cycle_seconds = 91;
    if (frames_ % 256 == 0) {
        const auto turn = 2 * std::numbers::pi_v<float> * static_cast<float>(frames_) / sample_rate;
        gust_ = 0.5F + (0.5F * std::sin(turn / 13));
        swell_ = std::pow(0.5F + (0.5F * std::sin(turn / 7)), 2.F);
    }
    frames_ = (frames_ + 1) % (cycle_seconds * sample_rate);
    if (--frames_to_call_ <= 0) {
        call(stage);
    }
    const auto called = calls_.next();
    return {called.left + hear(ears_[0], stage), called.right + hear(ears_[1], stage)};
}

float Ambience::hear(Ear& ear, const Soundstage& stage) {
    const auto air = air_of(stage);
    const auto noise = any_share(random_);
    const auto surge = 1 - (air.surf * (1 - swell_));
    const auto rumble = ear.rumble(noise, 130);
    const auto rain = stage.weather == Sky::rain ? 0.022F : stage.weather == Sky::storm ? 0.04F : 0;
    return (0.3F * air.wind * (0.5F + (0.5F * gust_)) * ear.wind(noise, 150 + (280 * gust_))) +
           (0.11F * air.water * surge * (ear.water(noise, 900 + (900 * surge)) - rumble)) + (rain * noise) +
           (0.5F * stage.depth * rumble);
}

void Ambience::call(const Soundstage& stage) {
    const auto side = any_share(random_);
    const auto pitch = 1 + (0.18F * any_share(random_));
    const auto repeated = [&](int most, float apart, Tone tone) {
        tone.hertz *= pitch;
        tone.side = side;
        for (auto left = random_.between((most + 1) / 2, most); left > 0; --left) {
            calls_.play(tone);
            tone.delay_seconds += apart;
        }
    };
    const bool is_salty = stage.setting == Setting::coast || stage.setting == Setting::open_sea ||
                          stage.setting == Setting::harbour;
    frames_to_call_ = static_cast<int>(random_.between(sample_rate, std::int64_t{5} * sample_rate));
    if (stage.depth > 0) {
        repeated(4, 0.11F, {260, 0.06F, 0.04F, 0.005F, 9});
    } else if (stage.setting == Setting::cave) {
        repeated(2, 0.4F, {1100, 0.05F, 0.035F, 0.002F, 6});
    } else if (stage.setting == Setting::ice || stage.weather >= Sky::rain) {
        return;
    } else if (stage.setting == Setting::marsh) {
        repeated(6, 0.07F, {170, 0.05F, 0.025F, 0.004F, 2});
    } else if (stage.is_night && !is_salty) {
        repeated(8, 0.06F, {4200, 0.008F, 0.016F});
        frames_to_call_ /= 3;
    } else if (!stage.is_night) {
        is_salty ? repeated(3, 0.3F, {1500, 0.016F, 0.11F, 0.04F, -1.4F})
                 : repeated(5, 0.12F, {2700, 0.016F, 0.03F, 0.008F, 4 * side});
    }
}

} // namespace creel
