#include "runtime/session/screens/cast/pause_panel.h"

namespace creel {

Element pause_button(const Context& context) {
    auto& game = context.game;
    return when(game.is_standalone(), button("pause", "Ⅱ", [&game] { game.set_paused(true); })
                                          .spoken(context.tr("Pause"))
                                          .height(28)
                                          .opacity(0.75F));
}

Element pause_panel(const Context& context) {
    const auto& tr = context.tr;
    auto& game = context.game;
    auto buttons =
        row(button("resume", tr("Resume"), [&game] { game.set_paused(false); }, {tr("Space"), true}),
            button("give_up", game.is_watching() ? tr("Stop") : tr("Give up"), [&game] { game.leave(); },
                   {tr("Esc")}),
            when(game.is_standalone(), button("report", tr("Bug"), context.report_bug, {"F12"})))
            .gap(6);
    return panel(0xd0, std::move(buttons))
        .id("paused")
        .padding(8, 8)
        .most_width(context.size.x - 8)
        .at(corner::bottom, {0, -70});
}

} // namespace creel
