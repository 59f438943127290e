#include "runtime/session/screens/cast/dive_screen.h"

#include "runtime/core/ticks.h"
#include "runtime/session/screens/cast/catch_list.h"
#include "runtime/session/screens/cast/pause_panel.h"
#include "runtime/words/quantity_words.h"

namespace creel {
namespace {

Element gauge(std::string figure, std::string label, double share, Colour colour) {
    return panel(0xd0, text(std::move(figure), 19).bold().fits(11), text(std::move(label), 11).fits(8),
                 box().grow(), bar(share, colour, 4))
        .height(54)
        .padding(9, 5);
}

Element depth_gauge(const Context& context, const Column& water, const Dive& dive) {
    const auto& tr = context.tr;
    // Rounded down, as the depth is.
    const Decimal bonus{depth_bonus(water.rules, dive.depth_reached).factor().thousandths / 10 * 10};
    const auto* layer = water.layer_at(dive.depth);
    return column(
               gauge(depth_text(tr, context.game.content(), {dive.depth}, 1_dec),
                     context.game.is_in_career() ? tr("deep")
                                                 : tr("deep · bonus ×%1", tr.fixed(bonus.to_double(), 2)),
                     static_cast<double>(dive.depth) / static_cast<double>(water.bottom), {0x6fd6f0})
                   .width(112),
               row(text(layer != nullptr ? layer->name : "", 11).outline({theme::night, 0x80})).padding(6, 0))
        .gap(4)
        .align(Align::start);
}

/// The time on the way down, and the hook's room on the way up.
Element progress_gauge(const Translation& tr, const Playthrough& run) {
    const auto& rules = run.plan().column.rules;
    const auto& dive = run.cast().dive;
    const auto colour = dive.stun_ticks > 0 ? alarm_colour : gold;
    if (dive.phase == DivePhase::retract) {
        return gauge(tr("%1 of %2", dive.hooked.size(), rules.max_catch), tr("on the hook"),
                     static_cast<double>(dive.hooked.size()) / rules.max_catch, colour);
    }
    const auto allowed = ticks_in(rules.descend_ms);
    const auto left = dive.phase == DivePhase::descend ? allowed - dive.phase_ticks : allowed;
    return gauge(seconds_text(tr, left * tick_ms), tr("to descend"), static_cast<double>(left) / allowed,
                 colour);
}

std::string dive_hint(const Translation& tr, const Column& water, const Dive& dive) {
    const bool is_rising = dive.phase == DivePhase::retract;
    if (dive.phase == DivePhase::cast) {
        return tr("Dodge the fish on the way down");
    }
    if (is_rising && std::ssize(dive.hooked) == water.rules.max_catch) {
        return tr("The hook is full");
    }
    return is_rising && dive.phase_ticks < ticks_per_second * 3 / 2 ? tr("Now catch the best ones!") : "";
}

Element steer_pad(const Context& context, int direction) {
    const auto& tr = context.tr;
    auto& game = context.game;
    auto face =
        stack(text(direction < 0 ? "◀" : "▶", 20).at(corner::middle))
            .size(52, 52)
            .fill(game.is_held(direction, Device::dpad) ? Rgba(gold, 0xb3) : Rgba(theme::night, 0x70), 26)
            .border({{0xffffff}, 0x70});
    auto pad = pressable(std::move(face), direction < 0 ? "steer_left" : "steer_right",
                         direction < 0 ? tr("Steer left") : tr("Steer right"),
                         [&game, direction] { game.hold(direction, Device::dpad, true); });
    pad.kind = Element::Kind::pad;
    pad.on_release = [&game, direction] { game.hold(direction, Device::dpad, false); };
    return pad;
}

} // namespace

Element dive_screen(const Context& context) {
    const auto& tr = context.tr;
    const auto& run = *context.game.run();
    const auto& water = run.plan().column;
    const auto& dive = run.cast().dive;
    const auto hint = dive_hint(tr, water, dive);
    auto advice =
        hint.empty()
            ? text(context.is_touch ? tr("Drag to steer") : tr("← → or drag to steer"), 12).opacity(0.6F)
            : text(hint, 15).bold();
    auto catches = catch_list(context, false);
    const bool has_catches = catches.kind != Element::Kind::none;
    return stack(scene_room(context.size, 0, 0),
                 when(dive.stun_ticks > 0, box().id("stun").border({alarm_colour, 0x90}, 5)),
                 depth_gauge(context, water, dive)
                     .id("depth")
                     .most_width(context.size.x / 2)
                     .at(corner::top_left, {8, 8}),
                 progress_gauge(tr, run).id("progress").width(104).at(corner::top_right, {-8, 8}),
                 // Low down: the hook rises while there is a catch, so the eye is on the top of the screen.
                 when(has_catches, panel(0xd0, std::move(catches))
                                       .id("hooked")
                                       .width(84)
                                       .padding(6, 4)
                                       .most_height(context.size.y - 142)
                                       .at(corner::bottom_right, {-8, -70})),
                 when(!context.game.is_watching(),
                      row(steer_pad(context, -1),
                          std::move(advice).outline(theme::outline).lines(3).text_align(Align::centre).grow(),
                          steer_pad(context, 1))
                          .id("steering")
                          .gap(6)
                          .width(context.size.x - 20)
                          .at(corner::bottom, {0, -10})),
                 pause_button(context).at(corner::top, {0, 8}))
        .id("dive");
}

} // namespace creel
