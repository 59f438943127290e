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
    // The sheets of a place's stations.
    bed,
    shop,
    bait,
    host,
    rivals,
    water,
    bosses,
    title,
    starting_over,
    saves
};

struct Fact {
    std::string words;
    /// Above 0 for a gain, and below it for a loss.
    int worth = 0;
};

/// One entry of a career's screen.
struct MenuRow {
    /// Names its button, such as `fish:heron_bend`.
    std::string id;
    std::string title;
    /// Under the title: a price, or a count.
    std::string note;
    std::string detail;
    std::vector<Fact> facts;
    ImagePtr image;
    std::string verb;
    std::function<void()> act;
    /// Why the button does nothing now, if so.
    std::string reason;
    /// A second button, which Delete presses.
    std::function<void()> discard;
    /// For a number, which `verb` then shows: it is given −1 or 1.
    std::function<void(int)> step;
    bool is_heading = false;
    /// Carried, hooked or done. At a station, something there waits for the angler.
    bool is_marked = false;
    std::optional<Station> station;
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
    /// Of a sheet.
    std::string title;
    std::vector<MenuRow> rows;

    const Snapshot& content() const { return status.content(); }
    const Career& career() const { return status.career(); }
    /// Those of the ids that name a record.
    std::vector<RecordPtr> records(const Kind& kind, const std::vector<std::string>& ids) const;

    Element::Action turning_to(MenuPage page) const {
        return [turn = turn_to, page] { turn(page); };
    }
    ImagePtr picture_of(const Record& record) const { return context.pictures.of(content(), record); }

    /// It shows only if a row follows it.
    void heading(const std::string& words) { heading_ = words; }
    void add(MenuRow row);
    /// Its button applies the input, or it shows why that would be refused.
    void add(MenuRow row, const CareerInput& input);

private:
    std::string heading_;
};

/// The next step, and then a row for each station.
void add_place_rows(RowList& list);
void add_bed_rows(RowList& list);
void add_bait_rows(RowList& list);
void add_host_rows(RowList& list);
void add_rival_rows(RowList& list);
void add_water_rows(RowList& list);
void add_boss_rows(RowList& list);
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
std::vector<Fact> bait_facts(const RowList& list, const Bait& bait);
/// Whether a cast there can be made gentler.
bool offers_pull(const RowList& list, const Spot& spot);

/// The one thing that is most worth doing now.
MenuRow next_step(const RowList& list);
bool has_new_quest(const CareerStatus& status, const Place& place);
/// At the angler's place.
bool can_buy_gear(const CareerStatus& status);

} // namespace creel
