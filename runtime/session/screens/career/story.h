#pragma once

#include "runtime/session/screens/context.h"

namespace creel {

/// Turns what happens in a career into interludes: journeys, dialogues, matches, entrances, tiers and the
/// ending.
class Story {
public:
    /// The career has fresh news.
    void follow_news(const Context& context);
    /// The game has changed, and a cast may have begun.
    void follow_game(const Context& context);

private:
    void greet(const Context& context);

    /// The career as it was taken up. What its hosts had to say then counts as heard.
    std::optional<Career> taken_up_;
    /// By place: the dialogue that was last said there.
    std::map<std::string, std::optional<std::size_t>> heard_;
    std::string place_;
    bool has_introduced_cast_ = false;
};

/// Has the host of the angler's place say what they have to say now.
void talk_to_host(const Context& context);
/// Whether the host has a dialogue for now.
bool has_dialogue(const CareerStatus& status);

/// The names of what the last input has opened: places, quests and gear on sale.
Texts what_opened(const Context& context);

/// Whether the journal has no fish yet from any spot of which this holds.
bool is_new_to(const CareerStatus& status, const std::function<bool(const Spot&)>& is_such);

} // namespace creel
