#include "content/model/name_of.h"
#include "runtime/session/screens/career/rows.h"
#include "runtime/words/career_words.h"

namespace creel {
namespace {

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

std::string progress_words(const Translation& tr, const CareerStatus& status) {
    return tr("%1, at %2. Tier %3.", clock_words(tr, status), status.place().name, status.career().tier);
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
                  .title = is_previous ? list.tr("Continue from the save before it") : list.tr("Continue"),
                  .detail = progress_words(list.tr, list.status) +
                            (saved->cast ? ' ' + cast_words(list, *saved->cast) : std::string()),

                  .act = [&play = list.play] { play.resume(); }});
    }
    list.add({.id = "new_game",
              .title = list.tr("New game"),

              .act = saved ? [turn_to = list.turn_to] { turn_to(MenuPage::starting_over); }
                           : starting_anew(list)});
    list.add({.id = "saves",
              .title = list.tr("Saved games"),

              .act = [turn_to = list.turn_to] { turn_to(MenuPage::saves); }});
}

} // namespace

void add_title_rows(RowList& list) {
    if (const auto& refusal = list.play.save_refusal()) {
        list.add({.id = "try_again",
                  .title = list.tr("Retry"),
                  .detail = list.tr(*refusal),
                  .act = [&play = list.play] { play.show_title(); }});
    } else {
        add_saved_game_rows(list);
    }
    if (list.context.game.offers_ranked()) {
        list.add({.id = "ranked",
                  .title = list.tr("Leaderboard"),

                  .act = [&game = list.context.game] { game.enter_ranked(); }});
    }
    list.add({.id = "options", .title = list.tr("Settings"), .act = list.context.open_options});
    if (auto& platform = list.context.platform; platform.abilities().quits) {
        list.add({.id = "quit", .title = list.tr("Quit"), .act = [&platform] { platform.quit(); }});
    }
}

void add_starting_over_rows(RowList& list) {
    list.title = list.tr("New game");
    list.add({.id = "keep",
              .title = list.tr("Keep playing your game"),
              .verb = list.tr("Continue"),
              .act = [&play = list.play] { play.resume(); }});
    list.add({.id = "start_over",
              .title = list.tr("Start over"),
              .detail = list.tr("Your game is set aside, under Saved games."),
              .verb = list.tr("Start"),
              .act = starting_anew(list)});
}

void add_saves_rows(RowList& list) {
    const auto& tr = list.tr;
    auto& platform = list.context.platform;
    list.title = tr("Saved games");
    if (list.play.saved().saved) {
        add_save_to_file_row(list);
    }
    const bool picks = platform.abilities().picks_files;
    list.add({.id = "open_save",
              .title = tr("Open a saved game"),
              .detail = picks ? tr("From a file. The game that is here is set aside.")
                              : tr("Drop its file on this window. The game that is here is set aside."),
              .verb = picks ? tr("Choose") : "",
              .act = picks ? Element::Action([&platform, turn_to = list.turn_to] {
                  turn_to(MenuPage::title);
                  platform.pick_file(saved_game_suffix);
              })
                           : nullptr});
    list.heading(tr("Set aside"));
    for (int number = 0; auto& game : list.play.save_store()->kept_games()) {
        auto career = game.career;
        CareerLog unshown;
        adapt(list.content(), career, unshown);
        list.add({.id = "kept:" + std::to_string(number++),
                  .title = tr("An earlier game"),
                  .detail = progress_words(tr, {list.content(), career}),
                  .verb = tr("Restore"),
                  .act = [&play = list.play, turn_to = list.turn_to, kept = std::move(game)] {
                      turn_to(MenuPage::title);
                      play.take_save(kept);
                  }});
    }
}

} // namespace creel
