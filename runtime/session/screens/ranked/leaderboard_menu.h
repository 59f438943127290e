#pragma once

#include "runtime/session/ranked/leaderboard_pages.h"
#include "runtime/session/screens/ranked/name_form.h"

namespace creel {

/// The screen between ranked dives: a spot's leaders a page at a time, or the guest's own figures and runs.
class LeaderboardMenu {
public:
    LeaderboardMenu(RankedPlay& play, LeaderboardPages& pages) : play_(play), pages_(pages) {}

    Element build(const Context& context);

private:
    struct RunRow {
        std::int64_t run_id = 0;
        std::string rank;
        std::string title;
        std::string note;
        std::int64_t score = 0;
        bool is_mine = false;
        /// The guest's own, when it is on another page.
        bool is_pinned = false;
    };

    std::vector<RunRow> run_rows(const Context& context) const;
    Element run_row(const Translation& tr, const RunRow& run, std::size_t index);
    Element::Action watching(const RunRow& run, std::size_t index);
    Element::Action turning(int direction);
    Element::Action showing_own(bool own);
    std::string blank_words(const Translation& tr) const;
    Element paging(const Translation& tr);
    Element runs_panel(const Context& context, const std::vector<RunRow>& runs);
    Element heading(const Translation& tr);
    Element actions(const Context& context, float width);

    RankedPlay& play_;
    LeaderboardPages& pages_;
    NameForm name_form_{play_};
    std::size_t current_ = 0;
};

} // namespace creel
