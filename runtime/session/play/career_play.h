#pragma once

#include "runtime/core/career/step.h"
#include "runtime/replay/save_store.h"
#include "runtime/session/play/career_history.h"
#include "runtime/session/signal.h"

namespace creel {

class Game;
class Platform;

/// A career as it is played. It feeds inputs to the core, sets the game's scene, starts its casts, and saves.
class CareerPlay {
public:
    explicit CareerPlay(Game& game) : game_(game) {}

    Signal<> changed;
    /// There is fresh news, or trouble.
    Signal<> happened;

    /// Shows the title of a game that is saved in the store. The content must have a place, here and below.
    void open(const Snapshot& content, std::unique_ptr<SaveStore> store);
    /// For the editor: goes on with an unsaved career on this content, at this place if one is named.
    void visit(const Snapshot& content, const std::string& place);
    /// Gives the game back to free play. The career waits for the next visit, unless it is forgotten.
    void close();
    void forget();

    /// For the editor: goes on from this career.
    void take_up(const Snapshot& content, Career career);
    /// Takes back the last cast that was booked, and all since.
    void rewind();
    /// For the editor: plays a recorded stretch of a career, as far as its inputs are allowed.
    void follow(const Snapshot& content, const Run& run);
    /// Shows the game just after a step of its history. A cast is on screen, and can be scrubbed.
    void go_to_step(std::size_t step);
    const CareerHistory& history() const { return history_; }
    /// Follows a change of the game's language.
    void reword();
    /// Leaves the title, for the cast that was under way if there was one.
    void resume();
    /// A saved game is set aside first.
    void start_anew(std::uint32_t seed);
    void show_title();

    // Moving saves, in `career_saves.cpp`.

    /// Hands the player the game as a file.
    void give_save(Platform& platform);
    /// Sets the saved game aside, and puts this one in its place. It does nothing during a cast.
    void take_save(const Result<SavedGame>& offered);
    /// Another window has saved this game, so this one goes back to the title.
    void follow_other_window();

    bool is_open() const { return is_open_; }
    bool is_at_title() const { return is_at_title_; }
    /// Null in the editor.
    const SaveStore* save_store() const { return save_.get(); }
    /// What the store held when the title came up.
    const FoundSave& saved() const { return saved_; }
    /// Why the save cannot be played now, if so: it is another window's, or another game's.
    const std::optional<Message>& save_refusal() const { return save_refusal_; }
    /// The saved cast, as `resume` would take it up.
    std::optional<SavedCast> waiting_cast() const;
    const Snapshot& content() const { return content_; }
    const Career& career() const { return career_; }
    /// As it was before the news. A new game has an empty one.
    const Career& before() const { return before_; }
    /// Those of the angler's place that are still to be caught, and have a fish.
    std::vector<RecordPtr> bosses_here() const;
    /// The rod that a spot with this landing is fished with: the carried one if it suits, or else the best
    /// that does. It may be null.
    RecordPtr rod_for(Landing landing) const;
    CareerStatus status() const { return {content_, career_}; }
    /// What the last input brought, and why it was refused or could not be saved.
    const CareerLog& news() const { return news_; }
    const std::optional<Message>& trouble() const { return trouble_; }
    /// News of the save itself.
    const std::optional<Message>& remark() const { return remark_; }

    void apply(const CareerInput& input);
    /// Casts with ordinary bait or, if one is named, with a boss's.
    void fish(const std::string& spot, const std::string& special_bait = {});
    /// At the last spot, and for the same boss if that got away.
    void fish_again();
    /// The game calls this once for each cast, when it ends or is given up.
    void book(const std::string& spot, const Recording& recording);
    /// Saves a cast that is under way, so that neither closing the game nor killing it undoes or loses it.
    void save_cast(const Playthrough& cast);
    void save_cast_in_background(const Playthrough& cast);
    void show_place();
    void clear_news();

private:
    bool take(const CareerInput& input);
    Result<> replace_save(const SavedGame& game);
    void hook_ordinary_bait();
    void conclude();
    void set_scene(const std::string& spot);

    Game& game_;
    Snapshot content_;
    Career career_;
    Career before_;
    CareerHistory history_;
    std::unique_ptr<SaveStore> save_;
    std::optional<Message> save_refusal_;
    FoundSave saved_;
    CareerLog news_;
    std::optional<Message> trouble_;
    std::optional<Message> remark_;
    /// What was on the hook before a boss's bait.
    std::string usual_bait_;
    bool is_open_ = false;
    bool is_at_title_ = false;
    /// While it goes to a step. A cast that it leaves then is not given up.
    bool is_browsing_ = false;
};

} // namespace creel
