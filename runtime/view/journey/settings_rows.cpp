#include "runtime/view/game.h"
#include "runtime/view/journey/career_words.h"
#include "runtime/view/journey/rows.h"
#include "runtime/view/text.h"

#include <QFileInfo>

namespace creel {
namespace {

struct SettingsWords {
    Q_DECLARE_TR_FUNCTIONS(SettingsRows)
};

void add_switch(RowList& list, const char* id, const QString& title, Preferences::Switch which) {
    const bool is_on = list.preferences.is_on(which);
    list.add({.id = id,
              .title = title,
              .verb = is_on ? SettingsWords::tr("On") : SettingsWords::tr("Off"),
              .act = [&preferences = list.preferences, which] { preferences.toggle(which); },
              .is_marked = is_on});
}

std::function<void()> starting_anew(RowList& list) {
    return [&journey = list.journey] { journey.start_anew(fresh_seed()); };
}

/// What Continue does about a cast that was under way.
QString cast_words(const Journey& journey, const SavedCast& saved) {
    const auto cast = journey.waiting_cast();
    if (!cast) {
        return SettingsWords::tr(
            "This version of the game cannot go on with your cast, so you keep its bait.");
    }
    const auto spot = name_of(journey.content(), Spot::kind(), cast->spot);
    return cast->recording == saved.recording
               ? SettingsWords::tr("Your cast at %1 goes on where it was.").arg(spot)
               : SettingsWords::tr(
                     "This version of the game plays your cast at %1 otherwise, so it starts again.")
                     .arg(spot);
}

void add_saved_game_rows(RowList& list) {
    const auto& [saved, is_previous, fault] = list.journey.saved();
    if (fault) {
        list.add({.id = "fault",
                  .title = SettingsWords::tr("The last save cannot be used"),
                  .detail = translated(*fault) + ' ' +
                            SettingsWords::tr("If you play on, it is kept as %1.")
                                .arg(QFileInfo(list.journey.file()->kept_path()).fileName())});
    }
    if (saved) {
        list.add(
            {.id = "continue",
             .title = is_previous ? SettingsWords::tr("The save before it") : SettingsWords::tr("Your game"),
             .detail = SettingsWords::tr("%1, at %2. Tier %3.")
                           .arg(clock_words(list.standing), to_qt(list.standing.place().name),
                                QString::number(list.career().tier)) +
                       (saved->cast ? ' ' + cast_words(list.journey, *saved->cast) : QString()),
             .verb = SettingsWords::tr("Continue"),
             .act = [&journey = list.journey] { journey.resume(); }});
    }
    list.add({.id = "new_game",
              .title = SettingsWords::tr("New game"),
              .detail = to_qt(list.content().project()->common().description),
              .verb = SettingsWords::tr("Start"),
              .act = saved ? [turn_to = list.turn_to] { turn_to(SheetPage::starting_over); }
                           : starting_anew(list)});
}

} // namespace

void add_settings_rows(RowList& list) {
    const bool in_turns = list.career().turn_based;
    list.add({.id = "pace",
              .title = in_turns ? SettingsWords::tr("Fights go turn by turn")
                                : SettingsWords::tr("Fights run in real time"),
              .detail = in_turns ? SettingsWords::tr("Each beat waits for you.")
                                 : SettingsWords::tr("The fish keeps its own beat."),
              .verb = SettingsWords::tr("Change")},
             {in_turns ? CareerInput::Type::play_in_real_time : CareerInput::Type::play_in_turns});
    add_switch(list, "hints", SettingsWords::tr("Hints"), Preferences::Switch::hints);
    if (list.journey.file() == nullptr) {
        list.add({.id = "new_game",
                  .title = SettingsWords::tr("New game"),
                  .detail = SettingsWords::tr("This preview is never saved."),
                  .verb = SettingsWords::tr("Start"),
                  .act = starting_anew(list)});
        return;
    }
    add_switch(list, "sound", SettingsWords::tr("Sound"), Preferences::Switch::sound);
    add_switch(list, "full_screen", SettingsWords::tr("Full screen"), Preferences::Switch::full_screen);
    list.add({.id = "language",
              .title = SettingsWords::tr("Language"),
              .detail = list.language_name,
              .verb = SettingsWords::tr("Change"),
              .act = list.next_language});
    list.add({.id = "report",
              .title = SettingsWords::tr("Report a bug"),
              .detail = SettingsWords::tr("F12 does so at any moment."),
              .verb = SettingsWords::tr("Report"),
              .act = [&journey = list.journey] { Q_EMIT journey.report_wanted(); }});
    list.add({.id = "title",
              .title = SettingsWords::tr("Back to the title"),
              .detail = SettingsWords::tr("The game saves itself after all that you do."),
              .verb = SettingsWords::tr("Leave"),
              .act = [&journey = list.journey] { journey.show_title(); }});
}

void add_title_rows(RowList& list) {
    if (const auto& refusal = list.journey.save_refusal()) {
        list.add({.id = "try_again",
                  .title = SettingsWords::tr("This save cannot be played here"),
                  .detail = translated(*refusal),
                  .verb = SettingsWords::tr("Retry"),
                  .act = [&journey = list.journey] { journey.show_title(); }});
    } else {
        add_saved_game_rows(list);
    }
    if (list.enter_ranked) {
        list.add(
            {.id = "ranked",
             .title = SettingsWords::tr("Leaderboard"),
             .detail = SettingsWords::tr("Ranked dives against other players. Your game stays as it is."),
             .verb = SettingsWords::tr("Open"),
             .act = list.enter_ranked});
    }
    list.add({.id = "quit",
              .title = SettingsWords::tr("Quit"),
              .verb = SettingsWords::tr("Quit"),
              .act = &QCoreApplication::quit});
}

void add_starting_over_rows(RowList& list) {
    list.add({.id = "back",
              .title = SettingsWords::tr("Keep playing your game"),
              .verb = SettingsWords::tr("Back"),
              .act = [turn_to = list.turn_to] { turn_to(SheetPage::title); }});
    list.add(
        {.id = "start_over",
         .title = SettingsWords::tr("Start over"),
         .detail = SettingsWords::tr("Your game is set aside, as %1.").arg(list.journey.file()->kept_path()),
         .verb = SettingsWords::tr("Start"),
         .act = starting_anew(list)});
}

} // namespace creel
