#include "runtime/session/screens/cast/pause_panel.h"

#include "content/model/name_of.h"

#include <algorithm>

namespace creel {
namespace {

void give_up(const Context& context) {
    const auto& tr = context.tr;
    auto& game = context.game;
    const auto bait = game.run()->cast().hooked.empty() ? std::string() : game.run()->plan().angler.bait;
    game.leave();
    if (game.is_in_career()) {
        context.interludes.add({.id = "gave_up",
                                .title = tr("You reel in"),
                                .words = bait.empty() ? tr("You have lost only some time.")
                                                      : tr("The fish keeps a bite of your %1.",
                                                           name_of(game.content(), Bait::kind(), bait)),
                                .image = context.pictures.of(Emblem::tackle)});
    }
}

/// In the editor it covers little, since a tester pauses in order to look.
Element pause_strip(const Context& context) {
    const auto& tr = context.tr;
    auto& game = context.game;
    auto buttons =
        row(button("resume", tr("Resume"), [&game] { game.set_paused(false); }, {tr("Space"), true}),
            button("give_up", game.is_watching() ? tr("Stop") : tr("Give up"), [&game] { game.leave(); }))
            .gap(6);
    return panel(0xd0, std::move(buttons))
        .id("paused")
        .padding(8, 8)
        .most_width(context.size.x - 8)
        .at(corner::bottom, {0, -70});
}

} // namespace

Element pause_button(const Context& context) {
    auto& game = context.game;
    return when(game.is_standalone(), button("pause", "Ⅱ", [&game] { game.set_paused(true); })
                                          .spoken(context.tr("Pause"))
                                          .size(36, 32)
                                          .padding(0, 0)
                                          .fill({theme::night, 0xc0}, 8)
                                          .shrink(false));
}

Element pause_panel(const Context& context) {
    const auto& tr = context.tr;
    auto& game = context.game;
    if (!game.is_standalone() || game.is_watching()) {
        return pause_strip(context);
    }
    const auto resume = [&game] { game.set_paused(false); };
    const auto ask = [context] {
        context.interludes.ask(
            context.tr("Give up this cast?"),
            context.tr("What is on the hook gets away, and bait that was bitten is spent."),
            {"give_up_for_sure", context.tr("Give up"), [context] { give_up(context); }},
            context.tr("Keep fishing"));
    };
    auto buttons = column(button("resume", tr("Resume"), resume, {tr("Esc"), true}).height(40),
                          button("options", tr("Settings"), context.open_options, {"S"}),
                          button("give_up", tr("Give up"), ask, {"Q"}),
                          button("report", tr("Report a bug"), context.report_bug, {"F12"}))
                       .gap(6);
    return dialog("paused", {std::min(context.size.x, 280.F), context.size.y}, tr("Paused"),
                  std::move(buttons))
        .key("Escape Space Enter", resume)
        .key(context.preferences.bindings().key_for("P"), resume)
        .key("S", context.open_options)
        .key("Q", ask)
        .key("F12", context.report_bug);
}

} // namespace creel
