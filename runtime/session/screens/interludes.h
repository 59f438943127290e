#pragma once

#include "content/model/kinds/cues.h"
#include "runtime/session/screens/elements.h"
#include "runtime/session/signal.h"

#include <deque>

namespace creel {

struct Context;

/// Something that holds the game until it is over: a line of a dialogue, an event, a question, a journey.
struct Interlude {
    enum class Style : std::uint8_t {
        /// Along the foot of the window, with the speaker's portrait.
        speech,
        /// A card in the middle.
        card,
        /// The same in gold, over a dark veil.
        event,
        /// Its body fills the window, and it ends when its time is up or at any key.
        passing
    };
    struct Option {
        std::string id;
        std::string label;
        Element::Action action;
    };

    /// Names its element.
    std::string id;
    Style style = Style::card;
    /// A small line above the title.
    std::string occasion;
    std::string title;
    std::string words;
    ImagePtr image;
    /// Under the words. It is given how long the interlude has been shown.
    std::function<Element(const Context&, float seconds)> body;
    /// Enter takes the first. Without any, it has a button that goes on.
    std::vector<Option> options;
    /// For how long it moves. Only one that is passing can be ended sooner.
    float seconds = 0;
    /// Whether it lets a cast and its result go first.
    bool waits_for_menu = false;
    std::optional<Cue> cue;
};

/// Shows interludes one after the other.
class Interludes {
public:
    /// One has come up.
    Signal<std::optional<Cue>> began;

    void add(Interlude interlude);
    /// Enter and Escape both say no, which is the safe answer.
    void ask(std::string question, std::string words, Interlude::Option yes, std::string no);
    void clear();

    /// Whether the game is between casts.
    void follow(bool is_in_menu);
    /// Null if none is showing.
    const Interlude* shown() const { return is_showing_ ? &queue_.front() : nullptr; }
    bool is_moving() const { return is_showing_ && seconds_ < queue_.front().seconds; }
    void advance(double seconds);

    /// None if none is showing.
    Element build(const Context& context);

private:
    void begin_next();
    /// Ends the one that is showing and, to skip, the rest of its dialogue.
    Element::Action ending(const Element::Action& then = nullptr, bool skips = false);
    Element buttons(const Context& context);
    Element speech(const Context& context);
    Element card(const Context& context);

    std::deque<Interlude> queue_;
    bool is_showing_ = false;
    bool is_in_menu_ = false;
    float seconds_ = 0;
};

} // namespace creel
