#include "runtime/session/screens/career/place_screen.h"

#include "runtime/session/screens/career/news.h"
#include "runtime/session/screens/career/status_bar.h"

#include <glm/common.hpp>

#include <algorithm>

namespace creel {
namespace {

constexpr float step_height = 62;
constexpr float tabs_height = 58;

/// In the editor's dock, the place itself needs most of the room.
bool is_cramped(const Context& context) {
    return !context.is_landscape() && context.size.y < 440;
}

/// Both what stands there and its sign can be tapped.
Element station_button(const Context& context, const MenuRow& entry, const Rect& room, bool is_current,
                       Element::Action press) {
    const bool is_small = is_cramped(context);
    const auto sign_height = is_small ? 22.F : 26.F;
    const auto [foot, top] =
        PlaceView::ends_of(entry.station.value_or(Station::host), context.size * context.zoom,
                           {room.corner * context.zoom, room.size * context.zoom});
    const auto height = glm::round((foot.y - top.y) / context.zoom) + sign_height + 2;
    const auto width = std::clamp(room.size.x / (is_small ? 3.5F : 3), 70.F, 130.F);
    auto sign = row(when(entry.is_marked,
                         text("!", 14).bold().colour(is_current ? theme::on_gold : gold).shrink(false)),
                    text(entry.title, is_small ? 11 : 13)
                        .bold()
                        .colour(is_current ? theme::on_gold : theme::text)
                        .fits(9))
                    .gap(4)
                    .padding(is_small ? 6 : 9, 0)
                    .height(sign_height)
                    .most_width(width)
                    .fill(is_current ? Rgba(gold) : Rgba(theme::night, 0xe0), sign_height / 2)
                    .border(entry.is_marked ? Rgba(gold) : Rgba({0xffffff}, 0x50), 1.5F);
    // In a small scene, a sign below the bed would run into the host's.
    const auto side = is_small && entry.station == Station::bed ? Align::centre : Align::end;
    auto whole = column(std::move(sign)).size(width, height).align(Align::centre).justify(side);
    const auto across = std::clamp(foot.x / context.zoom, (width / 2) + 2,
                                   std::max((width / 2) + 2, context.size.x - (width / 2) - 2));
    whole.layout.pin = {corner::top_left, glm::round(Vec2(across, top.y / context.zoom)), corner::top};
    return pressable(std::move(whole), entry.id, entry.title, std::move(press));
}

Element step_card(const Context& context, const MenuRow& step, bool is_current, Element::Action press) {
    return panel(0xf0, row(text(step.detail, 13).id("hint").lines(3).grow(),
                           button(step.id, step.verb, std::move(press),
                                  {is_current ? context.tr("Enter") : "", is_current})
                               .height(42)
                               .at_least(96, 0)
                               .most_width(150)
                               .shrink(false))
                           .gap(8)
                           .grow())
        .id("step")
        .padding(10, 4)
        .at_least(0, step_height);
}

} // namespace

Element place_screen(const Context& context, const std::vector<MenuRow>& rows, RowPage& page, Element tabs) {
    const auto size = context.size;
    const bool is_landscape = context.is_landscape();
    const auto width = sheet_width(context);
    const auto above = is_landscape || is_cramped(context) ? 24 : status_bar_height + 10;
    const auto below = is_landscape          ? step_height + 12
                       : is_cramped(context) ? tabs_height + 26
                                             : step_height + tabs_height + 18;
    const Rect room{{0, above}, {size.x, std::max(1.F, size.y - above - below)}};
    auto screen = stack(scene_room(size, above, below));
    // A dialogue has the stage to itself.
    if (const auto* interlude = context.interludes.shown();
        interlude != nullptr && interlude->style == Interlude::Style::speech) {
        return screen;
    }
    for (std::size_t index = 1; index < rows.size(); ++index) {
        screen.add(
            station_button(context, rows[index], room, index == page.current(), page.pressing(rows, index)));
    }
    const auto side_width = is_landscape ? std::min(size.x - width - 22, 420.F) : width;
    auto news = news_column(context);
    const bool has_news = news.kind != Element::Kind::none && !is_cramped(context);
    screen.add(column(status_bar(context), when(has_news, news_panel(std::move(news))))
                   .id("top")
                   .gap(6)
                   .width(side_width)
                   .at(corner::top_left, {8, 6}));
    auto step = step_card(context, rows.front(), page.current() == 0, page.pressing(rows, 0));
    auto bar = panel(0xf0, std::move(tabs)).id("bar").padding(6, 6).width(width);
    screen.add((is_landscape
                    ? row(std::move(step).width(side_width), box().grow(), std::move(bar)).align(Align::end)
                    : column(when(!is_cramped(context), std::move(step)), std::move(bar)))
                   .id("foot")
                   .gap(4)
                   .width(size.x - 16)
                   .at(corner::bottom, {0, -8}));
    return screen;
}

} // namespace creel
