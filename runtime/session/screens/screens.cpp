#include "runtime/session/screens/screens.h"

#include "runtime/session/screens/cast/dive_screen.h"
#include "runtime/session/screens/cast/pause_panel.h"
#include "runtime/session/screens/cast/result_screen.h"
#include "runtime/session/screens/free_play/caption.h"
#include "runtime/session/screens/free_play/spot_menu.h"
#include "runtime/session/screens/ranked/rank_line.h"

namespace creel {
namespace {

/// The keys that hold wherever a screen does not take them for itself.
void bind_general_keys(Element& root, const Context& context) {
    auto& game = context.game;
    auto& preferences = context.preferences;
    const auto stage = game.stage();
    if (stage == Stage::playing) {
        root.bind("Space Enter P Escape", [&game] { game.set_paused(!game.is_paused()); });
    }
    root.bind(stage == Stage::menu ? "Space Enter" : "Space Enter R", [&game] { game.cast(); });
    root.bind("Escape", [&game] { game.leave(); });
    if (game.is_standalone()) {
        root.bind("F12", context.report_bug);
        root.bind("M", [&preferences] { preferences.toggle(&Settings::sound); });
        root.bind(stage == Stage::menu ? "G" : "", [&preferences] { preferences.next_language(); });
    }
}

Element notice_panel(const Context& context) {
    const auto& tr = context.tr;
    const auto& notice = context.game.notice();
    const auto words = notice ? tr(*notice) : tr("Select a fish to see it swim, or a spot to cast there.");
    return when(notice || context.game.stage() == Stage::blank,
                column(text(words, 12).lines(4))
                    .id("notice")
                    .padding(10, 7)
                    .fill(notice ? Rgba({0x803018}, 0xf0) : Rgba(theme::night, 0xd0), 10)
                    .width(context.size.x - 16)
                    .at(corner::top, {0, 8}));
}

} // namespace

Element Screens::build(const Context& context) {
    const auto& game = context.game;
    const bool shows_rank =
        ranked != nullptr && game.is_in_ranked() && (game.is_diving() || game.is_paused());
    auto root = stack(choices.is_open() ? scene_room(context.size, 6, 62) : main_screen(context),
                      when(game.stage() == Stage::playing, popups.build(context)),
                      game.is_paused() ? pause_panel(context) : Element(),
                      shows_rank ? rank_overlay(context, *ranked) : Element(), choices.build(context),
                      notice_panel(context), options.build(context), interludes.build(context),
                      report.build(context), link.build(context));
    choices.bind_keys(root);
    bind_general_keys(root, context);
    return root;
}

Element Screens::main_screen(const Context& context) {
    const auto& game = context.game;
    switch (game.stage()) {
    case Stage::menu:
        return menu_screen(context);
    case Stage::portrait:
    case Stage::ready:
        return caption(context, choices);
    case Stage::playing:
        return game.is_diving()        ? dive_screen(context)
               : has_lake_screen(game) ? lake.build(context)
                                       : fight.build(context);
    case Stage::result:
        return result_screen(context, choices,
                             ranked != nullptr && game.is_in_ranked()
                                 ? rank_line(context, *ranked, is_result_compact(context) ? 14 : 18)
                                 : Element());
    case Stage::blank:
        break;
    }
    return {};
}

Element Screens::menu_screen(const Context& context) {
    if (context.game.is_in_career()) {
        return career.build(context);
    }
    return leaderboard && context.game.is_in_ranked() ? leaderboard->build(context)
                                                      : spot_menu(context, choices);
}

} // namespace creel
