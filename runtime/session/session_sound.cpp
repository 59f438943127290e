#include "content/model/asset_uses.h"
#include "content/model/kinds/project.h"
#include "runtime/session/session_parts.h"

#include <algorithm>
#include <utility>

namespace creel {
namespace {

float loudness_of(int volume) {
    // The ear hears the square as even steps.
    const auto share =
        static_cast<float>(std::clamp(volume, 0, Settings::full_volume)) / Settings::full_volume;
    return share * share;
}

std::vector<std::int16_t> mono_samples(const AssetPtr& sound) {
    SoundLoop loop(sound);
    std::vector<std::int16_t> samples(static_cast<std::size_t>(
        sample_rate * std::min<double>(sound->data()->seconds, limits::cue_seconds)));
    for (auto& sample : samples) {
        const auto [left, right] = loop.next();
        sample = static_cast<std::int16_t>(32'767 * std::clamp((left + right) / 2, -1.F, 1.F));
    }
    return samples;
}

} // namespace

std::vector<Cue> Session::take_sounds() {
    return std::exchange(parts_->sounds, {});
}

std::vector<std::int16_t> Session::samples_of(Cue cue) const {
    const auto& content = game().content();
    const auto own = usable_asset(content, AssetType::sound, content.project()->as<Project>().sounds.of(cue));
    auto samples = own ? mono_samples(own) : built_in_samples(cue);
    for (const auto loudness = loudness_of(parts_->preferences.settings().volume); auto& sample : samples) {
        sample = static_cast<std::int16_t>(static_cast<float>(sample) * loudness);
    }
    return samples;
}

bool Session::has_background() const {
    const auto& parts = *parts_;
    const auto& settings = parts.preferences.settings();
    const auto stage = game().stage();
    // In the editor it must not drone on while a designer works.
    const bool is_played = game().is_standalone()
                               ? !parts.is_away && stage != Stage::blank
                               : game().needs_frames() && (stage == Stage::playing || game().is_in_career());
    return parts.auditioned ||
           (is_played && settings.sound && settings.volume > 0 && settings.music_volume > 0);
}

void Session::mix_background(std::span<std::int16_t> samples) {
    auto& parts = *parts_;
    if (parts.auditioned) {
        parts.background.mix({.music = parts.auditioned, .has_ambience = false}, 0.8F, samples);
        return;
    }
    const auto shown = parts.shown();
    const auto& around = parts.scene.surroundings(shown);
    const bool is_fighting = shown.stage == Stage::playing &&
                             (shown.fight_progress() != nullptr || shown.duel_progress() != nullptr);
    const auto depth_ft = shown.is_diving() ? shown.previous_hook_ft.y : 0;
    const auto& settings = parts.preferences.settings();
    parts.background.mix(
        {around.setting, around.weather, around.is_night, depth_ft / (depth_ft + 40),
         !is_fighting             ? 0
         : shown.run->plan().boss ? 1
                                  : 0.45F,
         usable_asset(*shown.content, AssetType::sound, around.music),
         usable_asset(*shown.content, AssetType::sound, around.ambience)},
        has_background() ? loudness_of(settings.volume) * std::sqrt(loudness_of(settings.music_volume)) : 0,
        samples);
}

void Session::audition(AssetPtr sound) {
    parts_->auditioned = std::move(sound);
    parts_->background = {};
    updated();
}

void Session::sound(std::optional<Cue> cue) {
    constexpr std::size_t most_waiting = 16;
    if (cue && preferences().settings().sound && parts_->sounds.size() < most_waiting) {
        parts_->sounds.push_back(*cue);
        updated();
    }
}

} // namespace creel
