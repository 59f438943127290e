#pragma once

#include "runtime/core/career/career_input.h"

namespace creel {

enum class Cue : std::uint8_t {
    splash,
    bite,
    tug,
    knock,
    die,
    hit,
    landed,
    lost,
    coins,
    gift,
    refusal,
    swish,
    tear,
    switch_on,
    switch_off,
    fanfare
};

/// As the enum spells it.
std::string_view name_of(Cue cue);
std::optional<Cue> cue_named(std::string_view name);

inline constexpr int sample_rate = 22'050;

/// Mono.
std::vector<std::int16_t> samples_of(Cue cue);

std::optional<Cue> cue_for(const Event& event);
/// The grandest of a career's news.
std::optional<Cue> cue_for(const CareerLog& news);

} // namespace creel
