#include "runtime/session/sound/tunes.h"

#include "runtime/core/random.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace creel {
namespace {

/// A sine that glides from one pitch to another as it dies away.
struct Note {
    double start_s = 0;
    double length_s = 0;
    double from_hz = 0;
    double to_hz = 0;
    /// The share of it that is hiss.
    double noise = 0;
};

std::vector<Note> run_of(std::initializer_list<double> pitches, double gap_s, double length_s) {
    std::vector<Note> notes;
    for (const auto pitch : pitches) {
        notes.push_back({gap_s * static_cast<double>(notes.size()), length_s, pitch, pitch});
    }
    return notes;
}

std::vector<Note> notes_of(Cue cue) {
    switch (cue) {
    case Cue::cast:
        return {{0.2, 0.3, 200, 900, 0.85}};
    case Cue::talk:
        return {{0, 0.06, 330, 370}, {0.07, 0.08, 392, 350}};
    case Cue::entrance:
        return {{0, 1.2, 98, 92, 0.15}, {0.35, 1, 104, 98, 0.1}, {0.7, 1.1, 147, 139}};
    case Cue::splash:
        return {{0, 0.3, 420, 140, 0.6}};
    case Cue::bite:
        return {{0, 0.09, 300, 700}, {0.1, 0.12, 350, 900}};
    case Cue::tug:
        return {{0, 0.12, 520, 260, 0.2}};
    case Cue::knock:
        return {{0, 0.16, 150, 70, 0.3}};
    case Cue::die:
        return {{0, 0.04, 900, 800, 0.5}, {0.07, 0.04, 1100, 950, 0.5}};
    case Cue::hit:
        return {{0, 0.14, 220, 90, 0.5}};
    case Cue::landed:
        return run_of({523, 659, 784}, 0.08, 0.25);
    case Cue::lost:
        return run_of({392, 330, 247}, 0.13, 0.3);
    case Cue::coins:
        return run_of({1319, 1760}, 0.07, 0.2);
    case Cue::gift:
        return run_of({659, 880}, 0.1, 0.25);
    case Cue::refusal:
        return run_of({196, 185}, 0.1, 0.12);
    case Cue::swish:
        return {{0, 0.22, 260, 520, 0.75}};
    case Cue::tear:
        return {{0, 0.06, 700, 400, 0.85}, {0.06, 0.12, 500, 200, 0.85}};
    case Cue::switch_on:
        return run_of({440, 659}, 0.07, 0.16);
    case Cue::switch_off:
        return run_of({587, 440}, 0.07, 0.14);
    case Cue::fanfare:
        break;
    }
    return run_of({392, 523, 659, 784, 659, 1047}, 0.13, 0.5);
}

} // namespace

std::vector<std::int16_t> built_in_samples(Cue cue) {
    constexpr double loudness = 9000;
    constexpr double attack_s = 0.005;
    std::vector<std::int16_t> samples;
    Random hiss;
    for (const auto& note : notes_of(cue)) {
        const auto first = static_cast<std::size_t>(note.start_s * sample_rate);
        const auto count = static_cast<std::size_t>(note.length_s * sample_rate);
        samples.resize(std::max(samples.size(), first + count));
        double phase = 0;
        for (std::size_t index = 0; index < count; ++index) {
            const auto share = static_cast<double>(index) / static_cast<double>(count);
            phase += 2 * std::numbers::pi * std::lerp(note.from_hz, note.to_hz, share) / sample_rate;
            const auto wave =
                std::lerp(std::sin(phase), static_cast<double>(hiss.between(-1000, 1000)) / 1000, note.noise);
            const auto swell = std::min(1.0, share * note.length_s / attack_s) * (1 - share) * (1 - share);
            samples[first + index] =
                static_cast<std::int16_t>(samples[first + index] + (wave * swell * loudness));
        }
    }
    return samples;
}

std::optional<Cue> cue_for(const Event& event) {
    switch (event.type) {
    case Event::Type::phase:
        return static_cast<DivePhase>(event.value) == DivePhase::retract ? std::nullopt
                                                                         : std::optional(Cue::splash);
    case Event::Type::hooked:
    case Event::Type::bite:
        return Cue::bite;
    case Event::Type::action:
        return event.value != Action::wait().code() ? std::optional(Cue::tug) : std::nullopt;
    case Event::Type::collision:
    case Event::Type::snag:
        return event.value != 0 ? std::optional(Cue::knock) : std::nullopt;
    case Event::Type::flow:
        return Cue::swish;
    case Event::Type::wear:
        return Cue::tear;
    case Event::Type::switch_on:
        return Cue::switch_on;
    case Event::Type::switch_off:
        return Cue::switch_off;
    case Event::Type::roll:
        return Cue::die;
    case Event::Type::duel_event:
        return event.depth > 0 ? Cue::hit : Cue::die;
    case Event::Type::ending:
    case Event::Type::duel_ending:
        return static_cast<Ending>(event.value) == Ending::landed ? Cue::landed : Cue::lost;
    default:
        return std::nullopt;
    }
}

std::optional<Cue> cue_for(const CareerLog& news) {
    using Heard = CareerEvent::Type;
    constexpr std::array by_rank{
        std::pair(Heard::caught_boss, Cue::fanfare), std::pair(Heard::handed_in, Cue::landed),
        std::pair(Heard::level, Cue::landed),        std::pair(Heard::got_gear, Cue::gift),
        std::pair(Heard::skill, Cue::gift),          std::pair(Heard::earned, Cue::coins),
        std::pair(Heard::spent, Cue::coins),         std::pair(Heard::searched, Cue::die),
        std::pair(Heard::matched, Cue::die)};
    for (const auto& [type, cue] : by_rank) {
        if (std::ranges::count(news, type, &CareerEvent::type) > 0) {
            return cue;
        }
    }
    return std::nullopt;
}

} // namespace creel
