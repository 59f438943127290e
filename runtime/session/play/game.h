#pragma once

#include "content/model/findings/finding.h"
#include "runtime/analysis/solver/line.h"
#include "runtime/core/playthrough.h"
#include "runtime/replay/replay.h"
#include "runtime/scene/shown.h"
#include "runtime/session/platform.h"
#include "runtime/session/play/career_play.h"
#include "runtime/session/play/free_play.h"
#include "runtime/session/play/timeline.h"

#include <functional>
#include <map>

namespace creel {

/// What the player is asked to show.
struct Subject {
    /// Without a spot, `fish` is shown close up.
    std::string spot;
    /// With a spot, this fish's band is picked out until the cast.
    std::string fish;
    /// Where the camera waits for the cast; otherwise at the band, or at the surface.
    std::optional<Decimal> depth_ft;
    /// This boss of the spot is fought with its own loadout, whatever tackle is picked.
    std::string boss;
    /// Whether a dive that ends in tile fights waits for the cast at its map.
    bool shows_map = false;

    bool operator==(const Subject&) const = default;
};

/// The cast on screen, and whose it is: free play's, a career's or a leaderboard's. It feeds inputs and ticks
/// to the core.
class Game {
public:
    /// Of a career: its last inputs, or all of them.
    enum class Span : std::uint8_t { latest, whole };

    /// A stand-alone game has a menu of spots, and fresh water for each cast.
    enum class Host : std::uint8_t { editor, standalone };

    Game(Host host, Platform& platform);

    /// Anything but the passing of time.
    Signal<> changed;
    Signal<const Event&> happened;
    /// With the seconds that have passed: none, when only the picture has changed.
    Signal<double> framed;
    Signal<> ranked_dive_wanted;

    /// Takes an edit at once. A cast under way is played again on the new content, up to the same tick.
    void set_content(const Snapshot& content, const Subject& subject);
    void show(const Subject& subject) { set_content(content_, subject); }
    void set_night(bool night);
    void set_when(const When& when);
    /// The bait and the gear, by id. It ends a cast that is under way.
    void set_tackle(const std::string& bait, const std::vector<std::string>& gear);
    /// These two end a cast that is under way.
    void set_turn_based(bool turn_based);
    void change_angler(const std::function<void(Angler&)>& change);
    /// For what is done on the shore. The last cast is booked first.
    void change_free_play(const std::function<void(FreePlay&)>& change);
    void set_seed(std::uint32_t seed);
    /// A recording takes the place of the angler, in real time. Live inputs are ignored until it ends.
    void watch(const Recording& recording);
    /// Plays a line of the subject's boss, with this gear and under this caption.
    void watch(const Line& line, const std::optional<Tactic>& without, const std::string& caption);

    // Going back and forth in a cast, in `game_replays.cpp`. A position is a recording's.

    /// Pauses there. What came after is kept until the cast is played on.
    void scrub(int position);
    /// The cast with what came after a scrub, on today's content. None unless one has begun.
    std::optional<Playthrough> whole_cast() const;
    /// The first event of the log that edits have changed, if any.
    std::optional<std::size_t> first_difference() const { return timeline_.first_difference(); }
    /// Shows a recorded cast as far as it went, outside any career.
    void show_moment(const Snapshot& content, const Moment& moment);
    /// For a playtest or a bug report. None if nothing has been played.
    std::optional<Run> run_so_far(Span span = Span::latest) const;
    void set_speed(double speed) { speed_ = speed; }

    /// It picks a locale. Empty, or one that the content lacks, shows the content as it is written.
    void set_language(const std::string& code);
    Snapshot in_own_words(const Snapshot& content);
    const std::string& language() const { return language_; }

    CareerPlay& career_play() { return career_play_; }
    const CareerPlay& career_play() const { return career_play_; }

    /// The career then keeps the angler and the seed, and asks for the five things below.
    bool is_in_career() const { return career_play_.is_open(); }
    void set_career_scene(const Snapshot& content, const std::string& spot, const Angler& angler,
                          std::uint32_t seed);
    void start_cast();
    /// Goes on with a saved cast. It waits, paused, for the player.
    void resume_cast(const Recording& recording);
    /// Gives up a cast that is under way.
    void drop_cast() { restart(); }
    void end_career();
    /// Has the career save a cast that is under way.
    void save_cast();

    // Ranked play, in `game_modes.cpp` as the career is. The career or the free play waits untouched, and a
    // cast is only asked for.

    void offer_ranked();
    bool offers_ranked() const { return offers_ranked_; }
    bool is_in_ranked() const { return aside_.has_value(); }
    void enter_ranked();
    void leave_ranked();
    void start_ranked_dive(const std::string& spot, std::uint32_t seed);
    void watch_ranked_dive(const std::string& spot, const Recording& recording);

    Stage stage() const;
    /// What the scene is made from.
    Shown shown() const;
    bool is_paused() const { return paused_; }
    bool is_night() const { return angler().night; }
    const When& when() const { return angler().when; }
    bool is_standalone() const { return host_ == Host::standalone; }
    bool is_turn_based() const { return angler().turn_based; }
    bool is_watching() const { return watched_.has_value(); }
    /// Empty unless a line is being watched.
    std::string watch_caption() const { return demonstration_ ? demonstration_->caption : std::string(); }
    /// Whether a hook is being steered.
    bool is_diving() const;
    /// Whether the scene is the map, and not the water column.
    bool shows_board() const;
    /// Whether the scene is the open lake: for a cast with dice, and for a duel.
    bool shows_lake() const;
    /// The duel on screen. Null before the first of a cast.
    const DuelProgress* duel_progress() const;
    /// The angler as a cast at the spot would have them: with a lent rod, until gear is picked.
    Angler angler_at(const Record& spot) const;
    /// The fight on screen. Null before the first fight of a cast.
    const FightProgress* fight_progress() const;

    /// How often the cast's boss has won since the game started, before the current cast.
    int losses_to_boss() const;
    std::uint32_t seed() const { return seed_; }
    const Snapshot& content() const { return content_; }
    const Subject& subject() const { return subject_; }
    /// The cast on screen, at tick 0 until it is played. Null without a playable spot.
    const Playthrough* run() const { return run_.get(); }
    /// The fish that is shown close up or picked out. It may be null.
    const RecordPtr& fish() const { return fish_; }
    /// Why the picture is not that of the current content, if it is not.
    const std::optional<Message>& notice() const { return notice_; }
    /// How far time has come from the last tick to the present one, from 0 to 1.
    float tick_fraction() const { return paused_ ? 1 : static_cast<float>(tick_fraction_); }
    /// The best score at this spot since the game started, before the current cast.
    std::optional<std::int64_t> best_score() const;

    /// −1 for left, 1 for right. Held directions add up.
    void hold(int direction, Device device, bool held);
    bool is_held(int direction, Device device) const;
    void release_all();
    /// Why the fight does not allow it, if it does not.
    std::optional<Message> act(const Action& action, Device device);
    void move(const Move& move, Device device);
    /// Skips to the next roll's result, or through the fish's turn.
    void hurry();
    /// One tick of a paused cast.
    void step();
    /// Keeps the water moving for a while. A game that is left alone stops drawing.
    void wake();
    /// Whether `advance` has anything to move.
    bool needs_frames() const;
    void advance(double seconds);

    void cast();
    void cast_in_new_water();
    void set_paused(bool paused);
    /// While it is held, a cast stands still and its scene goes on.
    void set_held(bool held) { is_on_hold_ = held; }
    /// Gives up the cast, and goes back to the menu if there is one.
    void leave();

    void aim_at(double x_ft);

private:
    struct Demonstration {
        std::optional<Tactic> without;
        std::vector<Step> script;
        std::string caption;
    };

    /// What ranked play was entered from.
    struct Aside {
        Subject subject;
        bool is_career = false;
    };

    Angler& angler() { return given_angler_ ? *given_angler_ : free_play_.angler; }
    const Angler& angler() const { return given_angler_ ? *given_angler_ : free_play_.angler; }
    void resolve();
    Vec2 hook_ft() const;
    /// The catch that a result holds up. It may be null.
    const Catch* trophy() const;
    /// The one that is fought, or else the subject.
    std::optional<std::size_t> fish_on_board() const;
    Angler angler_for_subject(const Record& spot) const;

    bool has_cast_to_save() const;
    void book_cast();
    Findings errors_in_cast(const RecordPtr& spot) const;
    CastPlan plan_at(const RecordPtr& spot) const;
    void start_over();
    void replay(const Playthrough& earlier);

    void restart();
    bool apply(const Input& input);
    void tick();
    void announce();

    Host host_;
    Platform& platform_;
    Snapshot content_;
    std::string language_;
    /// The last content that was put into that language.
    std::optional<Snapshot> spoken_;
    Subject subject_;
    FreePlay free_play_;
    /// A career's or a leaderboard's, in place of free play's.
    std::optional<Angler> given_angler_;
    std::optional<Demonstration> demonstration_;
    bool offers_ranked_ = false;
    std::optional<Aside> aside_;
    std::uint32_t seed_ = 1;
    std::unique_ptr<Playthrough> run_;
    RecordPtr fish_;
    std::optional<Message> notice_;
    bool in_menu_;
    bool started_ = false;
    bool paused_ = false;
    bool is_on_hold_ = false;
    /// Whether the career has been told of this cast.
    bool booked_ = false;
    std::optional<Recording> watched_;
    Timeline timeline_;
    double speed_ = 1;
    std::map<std::string, std::int64_t> best_scores_;

    /// By device and direction.
    std::map<std::pair<Device, int>, bool> held_;
    Vec2 previous_hook_ft_;
    double tick_fraction_ = 0;
    double awake_seconds_ = 0;

    CareerPlay career_play_{*this};
};

} // namespace creel
