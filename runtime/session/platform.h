#pragma once

#include "content/model/findings/failure.h"
#include "runtime/session/settings.h"
#include "runtime/words/translation.h"

namespace creel {

/// A fresh seed is below this, so that it is short enough to read out and type in.
inline constexpr std::uint32_t seed_count = 1'000'000;

/// What not every front end can do. The screens offer only the rest.
struct Abilities {
    bool quits = true;
    bool fills_screen = true;
    bool picks_files = false;
};

/// What a session asks of the machine that it runs on. Each front end has one.
class Platform {
public:
    Platform() = default;
    Platform(const Platform&) = delete;
    Platform& operator=(const Platform&) = delete;
    Platform(Platform&&) = delete;
    Platform& operator=(Platform&&) = delete;
    virtual ~Platform() = default;

    /// Random.
    virtual std::uint32_t fresh_seed() = 0;
    /// Since 1970, by this machine's clock.
    virtual std::int64_t now_ms() const = 0;
    /// A moment in ISO 8601, as a day and a time here.
    virtual std::string date_words(const std::string& moment) const = 0;

    /// For a bug report: the program and the system, and the game as it is on screen, as a PNG file.
    virtual std::string description() const { return {}; }
    virtual std::string screenshot() const { return {}; }
    virtual Abilities abilities() const { return {}; }
    virtual Settings settings() const = 0;
    virtual void keep_settings(const Settings& settings) = 0;

    /// The same object follows each change of language.
    virtual const Translation& translation() const = 0;
    /// Those that the interface has, with English first.
    virtual std::vector<Language> languages() const = 0;
    /// In that language.
    virtual std::string language_name(const std::string& code) const = 0;
    /// Translates the interface from now on, and remembers the choice.
    virtual void choose_language(const std::string& code) = 0;

    /// Hands the player a new file, with a name like this one. Gives where it went.
    virtual Result<std::string> give_file(const std::string& stem, const std::string& suffix,
                                          const std::string& bytes) = 0;
    /// Has the player choose a file, which the front end then reads for `CareerPlay::take_save`.
    virtual void pick_file(const std::string& /*suffix*/) {}
    virtual void quit() = 0;
};

} // namespace creel
