#pragma once

#include "runtime/session/screens/context.h"

namespace creel {

/// Says what a bug report of the game as it stands would hand over.
std::string report_contents_words(const Translation& tr, const Game& game);

/// Asks a player for a note, and gives them a bug report of the moment.
class ReportForm {
public:
    ReportForm(Game& game, Platform& platform) : game_(game), platform_(platform) {}

    void open();
    /// None while it is closed.
    Element build(const Context& context);

private:
    void save();

    Game& game_;
    Platform& platform_;
    bool is_open_ = false;
    std::string question_;
    std::string note_;
    /// From before the form covered the game.
    std::string screenshot_;
    /// Where the report went, or why there is none.
    std::optional<Message> outcome_;
};

} // namespace creel
