#include "runtime/session/screens/career/rows.h"

namespace creel {

std::function<void()> starting_anew(RowList& list) {
    return [&play = list.play, &platform = list.context.platform] { play.start_anew(platform.fresh_seed()); };
}

void add_save_to_file_row(RowList& list) {
    list.add({.id = "save_to_file",
              .title = list.tr("Save to a file"),
              .detail = list.tr("It opens in the same game on another device, in a browser or not."),
              .verb = list.tr("Save"),
              .act = [&play = list.play, &platform = list.context.platform] { play.give_save(platform); }});
}

void add_settings_rows(RowList& list) {
    const bool in_turns = list.career().turn_based;
    list.add(
        {.id = "pace",
         .title = in_turns ? list.tr("Fights go turn by turn") : list.tr("Fights run in real time"),
         .detail = in_turns ? list.tr("Each beat waits for you.") : list.tr("The fish keeps its own beat."),
         .verb = list.tr("Change")},
        {in_turns ? CareerInput::Type::play_in_real_time : CareerInput::Type::play_in_turns});
    list.add({.id = "options",
              .title = list.tr("Sound and comfort"),
              .detail = list.tr("Volume, motion, text size, language and keys."),
              .verb = list.tr("Open"),
              .act = list.context.open_options});
    if (list.play.save_store() == nullptr) {
        list.add({.id = "new_game",
                  .title = list.tr("New game"),
                  .detail = list.tr("This preview is never saved."),
                  .verb = list.tr("Start"),
                  .act = starting_anew(list)});
        return;
    }
    list.add({.id = "report",
              .title = list.tr("Report a bug"),
              .detail = list.context.is_touch ? "" : list.tr("F12 does so at any moment."),
              .verb = list.tr("Report"),
              .act = list.context.report_bug});
    add_save_to_file_row(list);
    list.add({.id = "title",
              .title = list.tr("Back to the title"),
              .detail = list.tr("The game saves itself after all that you do."),
              .verb = list.tr("Leave"),
              .act = [&play = list.play] { play.show_title(); }});
}

} // namespace creel
