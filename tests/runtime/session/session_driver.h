#pragma once

#include "runtime/session/session.h"

#include <map>

namespace creel::test {

/// A machine whose clock and seeds the test sets.
struct TestPlatform : Platform {
    std::uint32_t fresh_seed() override { return next_seed++; }
    std::int64_t now_ms() const override { return clock_ms; }
    std::string date_words(const std::string& moment) const override { return moment; }
    Settings settings() const override { return kept; }
    void keep_settings(const Settings& settings) override { kept = settings; }
    const Translation& translation() const override { return words; }
    std::vector<Language> languages() const override { return {{"en", "English"}}; }
    std::string language_name(const std::string& code) const override { return code; }
    void choose_language(const std::string& code) override { language = code; }
    Result<std::string> give_file(const std::string& stem, const std::string& suffix,
                                  const std::string& bytes) override {
        files[stem + suffix] = bytes;
        return stem + suffix;
    }
    void quit() override { has_quit = true; }

    std::uint32_t next_seed = 1;
    std::int64_t clock_ms = 0;
    Settings kept;
    Translation words;
    std::string language;
    std::map<std::string, std::string> files;
    bool has_quit = false;
};

/// Plays a session as a player does: by the buttons on its screen, by keys, and by waiting. It needs no Qt.
class SessionDriver {
public:
    TestPlatform platform;
    Session session{Game::Host::standalone, platform};
    Game& game = session.game();
    /// Each button that was pressed, after the `clock_ms` at which it was.
    std::vector<std::pair<std::int64_t, std::string>> presses;

    /// False if the screen has no such button, or it is dimmed or lies under an interlude.
    bool press(const std::string& id);
    bool press_all(std::initializer_list<const char*> ids);
    /// Long enough for the next press not to count as a slip.
    void pause();
    /// Skips dialogues and sits through events, until none is showing. It chooses to fight in real time.
    bool go_on();
    /// Presses these in turn, and goes on after each.
    bool play(std::initializer_list<const char*> ids);
    /// Presses and lets go each of these keys, which have spaces between them.
    void keys(std::string_view names);
    bool type(const std::string& field, const std::string& text);
    void resize(float width, float height);
    /// One tick of the game's time.
    void tick();
    /// Ticks until then, for up to ten minutes of the game's time.
    bool wait_until(const std::function<bool()>& is_done);
    bool wait_for(Stage stage);

    /// The texts within an element, or else of the whole screen, a line each.
    std::string words(const std::string& id = {});
    bool says(const std::string& part) { return words().find(part) != std::string::npos; }
    const Element* find(const std::string& id) { return session.screen().root.find(id); }
};

} // namespace creel::test
