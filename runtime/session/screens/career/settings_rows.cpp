#include "content/model/name_of.h"
#include "runtime/session/screens/career/rows.h"
#include "runtime/words/career_words.h"

namespace creel {
namespace {

void add_switch(RowList& list, const char* id, const std::string& title, bool Settings::* which) {
    const bool is_on = list.context.preferences.settings().*which;
    list.add({.id = id,
              .title = title,
              .verb = is_on ? list.tr("On") : list.tr("Off"),
              .act = [&preferences = list.context.preferences, which] { preferences.toggle(which); },
              .is_marked = is_on});
}

std::function<void()> starting_anew(RowList& list) {
    return [&play = list.play, &platform = list.context.platform] { play.start_anew(platform.fresh_seed()); };
}

/// What Continue does about a cast that was under way.
std::string cast_words(const RowList& list, const SavedCast& saved) {
    const auto& play = list.play;
    const auto cast = play.waiting_cast();
    if (!cast) {
        return list.tr("This version of the game cannot go on with your cast, so you keep its bait.");
    }
    const auto spot = name_of(play.content(), Spot::kind(), cast->spot);
    return cast->recording == saved.recording
               ? list.tr("Your cast at %1 goes on where it was.", spot)
               : list.tr("This version of the game plays your cast at %1 otherwise, so it starts again.",
                         spot);
}

std::string file_name_of(const std::string& path) {
    return path.substr(path.rfind('/') + 1);
}

void add_saved_game_rows(RowList& list) {
    const auto& [saved, is_previous, fault] = list.play.saved();
    if (fault) {
        list.add({.id = "fault",
                  .title = list.tr("The last save cannot be used"),
                  .detail = list.tr(*fault) + ' ' +
                            list.tr("If you play on, it is kept as %1.",
                                    file_name_of(list.play.save_store()->kept_path()))});
    }
    if (saved) {
        list.add({.id = "continue",
                  .title = is_previous ? list.tr("The save before it") : list.tr("Your game"),
                  .detail = list.tr("%1, at %2. Tier %3.", clock_words(list.tr, list.status),
                                    list.status.place().name, list.career().tier) +
                            (saved->cast ? ' ' + cast_words(list, *saved->cast) : std::string()),
                  .verb = list.tr("Continue"),
                  .act = [&play = list.play] { play.resume(); }});
    }
    list.add({.id = "new_game",
              .title = list.tr("New game"),
              .detail = list.content().project()->common().description,
              .verb = list.tr("Start"),
              .act = saved ? [turn_to = list.turn_to] { turn_to(MenuPage::starting_over); }
                           : starting_anew(list)});
}

} // namespace

void add_settings_rows(RowList& list) {
    const bool in_turns = list.career().turn_based;
    list.add(
        {.id = "pace",
         .title = in_turns ? list.tr("Fights go turn by turn") : list.tr("Fights run in real time"),
         .detail = in_turns ? list.tr("Each beat waits for you.") : list.tr("The fish keeps its own beat."),
         .verb = list.tr("Change")},
        {in_turns ? CareerInput::Type::play_in_real_time : CareerInput::Type::play_in_turns});
    add_switch(list, "hints", list.tr("Hints"), &Settings::hints);
    if (list.play.save_store() == nullptr) {
        list.add({.id = "new_game",
                  .title = list.tr("New game"),
                  .detail = list.tr("This preview is never saved."),
                  .verb = list.tr("Start"),
                  .act = starting_anew(list)});
        return;
    }
    add_switch(list, "sound", list.tr("Sound"), &Settings::sound);
    add_switch(list, "full_screen", list.tr("Full screen"), &Settings::full_screen);
    list.add({.id = "language",
              .title = list.tr("Language"),
              .detail = list.context.preferences.language_name(),
              .verb = list.tr("Change"),
              .act = [&preferences = list.context.preferences] { preferences.next_language(); }});
    list.add({.id = "report",
              .title = list.tr("Report a bug"),
              .detail = list.tr("F12 does so at any moment."),
              .verb = list.tr("Report"),
              .act = list.context.report_bug});
    list.add({.id = "title",
              .title = list.tr("Back to the title"),
              .detail = list.tr("The game saves itself after all that you do."),
              .verb = list.tr("Leave"),
              .act = [&play = list.play] { play.show_title(); }});
}

void add_title_rows(RowList& list) {
    if (const auto& refusal = list.play.save_refusal()) {
        list.add({.id = "try_again",
                  .title = list.tr("This save cannot be played here"),
                  .detail = list.tr(*refusal),
                  .verb = list.tr("Retry"),
                  .act = [&play = list.play] { play.show_title(); }});
    } else {
        add_saved_game_rows(list);
    }
    if (list.context.game.offers_ranked()) {
        list.add({.id = "ranked",
                  .title = list.tr("Leaderboard"),
                  .detail = list.tr("Ranked dives against other players. Your game stays as it is."),
                  .verb = list.tr("Open"),
                  .act = [&game = list.context.game] { game.enter_ranked(); }});
    }
    list.add({.id = "quit",
              .title = list.tr("Quit"),
              .verb = list.tr("Quit"),
              .act = [&platform = list.context.platform] { platform.quit(); }});
}

void add_starting_over_rows(RowList& list) {
    list.add({.id = "back",
              .title = list.tr("Keep playing your game"),
              .verb = list.tr("Back"),
              .act = [turn_to = list.turn_to] { turn_to(MenuPage::title); }});
    list.add({.id = "start_over",
              .title = list.tr("Start over"),
              .detail = list.tr("Your game is set aside, as %1.", list.play.save_store()->kept_path()),
              .verb = list.tr("Start"),
              .act = starting_anew(list)});
}

} // namespace creel
