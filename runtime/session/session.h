#pragma once

#include "runtime/scene/scene.h"
#include "runtime/session/command.h"
#include "runtime/session/play/preferences.h"
#include "runtime/session/ranked/link.h"
#include "runtime/session/screen.h"
#include "runtime/session/sound/tunes.h"

namespace creel {

struct LinkStatus;
class RankedPlay;

/// After a hitch the game slows down, rather than jumping past what the player could not see.
inline constexpr double longest_frame_seconds = 0.1;

/// A game in progress, and all that its player sees and hears. A front end sends it commands and the passing
/// of time, and draws the screen and the scene that it hands back.
class Session {
public:
    /// The platform must outlive it.
    Session(Game::Host host, Platform& platform);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    Session(Session&&) = delete;
    Session& operator=(Session&&) = delete;
    ~Session();

    /// There is something new to draw or to sound.
    Signal<> updated;

    /// Shows a game's title. Only content with places has a career, and so needs the store.
    void open(const Snapshot& content, std::unique_ptr<SaveStore> store);
    void offer_leaderboard(std::string pack_hash, std::unique_ptr<ranked::Link> link);
    void set_link_status(LinkStatus status);
    /// Shows news of the live link for a moment.
    void announce(Message news);

    /// Whether the game had a use for it. A key that it had none for may be a field's.
    bool take(const Command& command);
    /// Call it for each frame while `needs_frames`. With a leaderboard, call it a few times a second
    /// otherwise too, with 0.
    void advance(double seconds);
    bool needs_frames() const;

    const Screen& screen();
    const Scene& scene();
    /// The cues since the last call.
    std::vector<Cue> take_sounds();
    /// Mono, at the player's volume.
    std::vector<std::int16_t> samples_of(Cue cue) const;
    /// Whether there is any music or ambience to hear.
    bool has_background() const;
    /// The next stretch of it, with the left and the right in turn.
    void mix_background(std::span<std::int16_t> samples);
    /// Plays a sound round and round in place of the background, until it is given null.
    void audition(AssetPtr sound);

    Game& game();
    const Game& game() const;
    Preferences& preferences();
    /// Null without a leaderboard.
    RankedPlay* ranked();

private:
    struct Parts;

    // In `session_input.cpp`.
    bool take_key(const Command& command);
    /// For a key by its usual name.
    bool act_on_key(Command::Type type, const std::string& name);
    bool take_gamepad(const Command& command);
    void move_focus(const std::string& button);
    bool take_press(const Command& command);
    bool take_touch(const std::string& id);
    void look_at(const std::string& id);
    void look_away(const std::string& id);

    void follow_game();
    void sound(std::optional<Cue> cue);
    void refresh();

    std::unique_ptr<Parts> parts_;
};

} // namespace creel
