#pragma once

#include "runtime/view/journey/journey.h"

#include <QCoreApplication>

namespace creel {

class Preferences;

enum class SheetPage : std::uint8_t {
    here,
    map,
    tackle,
    quests,
    journal,
    settings,
    shop,
    title,
    starting_over
};

/// One line of a career's screen.
struct SheetRow {
    /// Names its button, such as `fish:heron_bend`.
    QString id;
    QString title;
    /// Beside the title: a price, or a count.
    QString note;
    QString detail;
    QString image;
    QString verb;
    std::function<void()> act;
    /// Why the button does nothing now, if so.
    QString reason;
    /// A small second button, which Delete presses.
    std::function<void()> discard;
    bool is_heading = false;
    /// Carried, hooked or done.
    bool is_marked = false;
};

/// What the pages' rows are made from, and into.
class RowList {
public:
    RowList(Journey& played, Preferences& settings, std::function<void(SheetPage)> turner)
        : journey(played), preferences(settings), turn_to(std::move(turner)), standing(played.standing()) {}

    Journey& journey;
    Preferences& preferences;
    std::function<void(SheetPage)> turn_to;
    /// Null without a leaderboard.
    std::function<void()> enter_ranked;
    QString language_name;
    std::function<void()> next_language;
    Standing standing;
    std::vector<SheetRow> rows;

    const Snapshot& content() const { return standing.content(); }
    const Career& career() const { return standing.career(); }
    /// Those of the ids that name a record.
    std::vector<RecordPtr> records(const Kind& kind, const std::vector<std::string>& ids) const;

    /// It shows only if a row follows it.
    void heading(const QString& title) { heading_ = title; }
    void add(SheetRow row);
    /// Its button applies the input, or it shows why that would be refused.
    void add(SheetRow row, const CareerInput& input);

private:
    QString heading_;
};

// One file each, but for the title's pages, which are with the settings.
void add_place_rows(RowList& list);
void add_shop_rows(RowList& list);
void add_map_rows(RowList& list);
void add_tackle_rows(RowList& list);
void add_quest_rows(RowList& list);
void add_journal_rows(RowList& list);
void add_settings_rows(RowList& list);
void add_title_rows(RowList& list);
void add_starting_over_rows(RowList& list);

/// What a quest asks and gives, with the button that accepts it or hands it in.
void add_quest_row(RowList& list, const Record& quest);
/// The effects of a bait, and the fish of this place that like it.
QString bait_detail(const Standing& standing, const Bait& bait);

/// The one thing that is most worth knowing on this page.
QString hint_for(const Standing& standing, SheetPage page);

} // namespace creel
