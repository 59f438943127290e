#pragma once

#include "runtime/session/screens/context.h"

namespace creel {

enum class MenuPage : std::uint8_t {
    here,
    map,
    tackle,
    quests,
    journal,
    settings,
    shop,
    title,
    starting_over,
    saves
};

/// One line of a career's screen.
struct MenuRow {
    /// Names its button, such as `fish:heron_bend`.
    std::string id;
    std::string title;
    /// Beside the title: a price, or a count.
    std::string note;
    std::string detail;
    ImagePtr image;
    std::string verb;
    std::function<void()> act;
    /// Why the button does nothing now, if so.
    std::string reason;
    /// A small second button, which Delete presses.
    std::function<void()> discard;
    bool is_heading = false;
    /// Carried, hooked or done.
    bool is_marked = false;
};

/// What the pages' rows are made from, and into.
class RowList {
public:
    RowList(const Context& whole, std::function<void(MenuPage)> turner)
        : context(whole), tr(whole.tr), play(whole.game.career_play()), turn_to(std::move(turner)),
          status(play.status()) {}

    const Context& context;
    const Translation& tr;
    CareerPlay& play;
    std::function<void(MenuPage)> turn_to;
    CareerStatus status;
    std::vector<MenuRow> rows;

    const Snapshot& content() const { return status.content(); }
    const Career& career() const { return status.career(); }
    /// Those of the ids that name a record.
    std::vector<RecordPtr> records(const Kind& kind, const std::vector<std::string>& ids) const;

    /// It shows only if a row follows it.
    void heading(const std::string& title) { heading_ = title; }
    void add(MenuRow row);
    /// Its button applies the input, or it shows why that would be refused.
    void add(MenuRow row, const CareerInput& input);

private:
    std::string heading_;
};

// One file each, but for the title's three pages.
void add_place_rows(RowList& list);
void add_shop_rows(RowList& list);
void add_map_rows(RowList& list);
void add_tackle_rows(RowList& list);
void add_quest_rows(RowList& list);
void add_journal_rows(RowList& list);
void add_settings_rows(RowList& list);
void add_title_rows(RowList& list);
void add_starting_over_rows(RowList& list);
void add_saves_rows(RowList& list);

/// The title and the settings both offer these two.
std::function<void()> starting_anew(RowList& list);
void add_save_to_file_row(RowList& list);

/// What a quest asks and gives, with the button that accepts it or hands it in.
void add_quest_row(RowList& list, const Record& quest);
/// The effects of a bait, and the fish of this place that like it.
std::string bait_detail(const RowList& list, const Bait& bait);

/// The one thing that is most worth knowing on this page.
std::string hint_for(const Translation& tr, const CareerStatus& status, MenuPage page);

} // namespace creel
