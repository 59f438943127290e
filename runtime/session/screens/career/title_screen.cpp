#include "runtime/session/screens/career/title_screen.h"

#include "content/model/kinds/project.h"
#include "runtime/session/screens/career/news.h"

#include <algorithm>

namespace creel {

Element game_heading(const Context& context, float width) {
    const auto& content = context.game.content();
    const auto& project = content.project()->as<Project>();
    if (const auto logo = own_picture(content, project.theme.logo)) {
        return row(fitted_picture(logo, {std::min(width, 420.F), context.size.y / 4}).spoken(project.name))
            .id("title")
            .justify(Align::centre)
            .width(width);
    }
    // Not the theme's colours, since it stands on the sky.
    const Rgba edge{{0x123c58}, 0xff};
    const auto name = [&](Rgba colour, float down) {
        return text(project.name, context.is_landscape() ? 58 : 44)
            .bold()
            .colour(colour)
            .outline(edge)
            .fits(20)
            .text_align(Align::centre)
            .width(width)
            .centred_at(corner::middle, {0, down});
    };
    return column(stack(name(edge, 3), name(Colour{0xfffaf0}, 0).id("title"))
                      .height(context.is_landscape() ? 72 : 56),
                  row(row(text(one_line(project.description), 14).lines(2).text_align(Align::centre))
                          .padding(12, 4)
                          .fill(project.description.empty() ? Rgba() : Rgba(theme::night, 0xa0), 12)
                          .shrink())
                      .justify(Align::centre))
        .gap(2)
        .width(width);
}

Element title_screen(const Context& context, const std::vector<MenuRow>& rows, RowPage& page) {
    const auto size = context.size;
    const auto width = std::min(size.x - 48, 280.F);
    auto& preferences = context.preferences;
    auto menu = scrolling_list("title_rows");
    if (auto news = news_column(context); news.kind != Element::Kind::none) {
        menu.add(column(news_panel(std::move(news))).padding(0, 3));
    }
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const auto& entry = rows[index];
        const bool is_current = index == page.current();
        const auto ink = is_current && entry.act ? theme::on_gold : theme::text;
        auto face =
            column(
                text(entry.title, entry.act ? 17 : 14).bold().colour(ink).lines(2).text_align(Align::centre),
                text(entry.detail, 12).colour(ink).lines(10).text_align(Align::centre))
                .padding(10, 8)
                .justify(Align::centre)
                .fill(is_current && entry.act ? Rgba(gold) : Rgba(theme::night, 0xe0), 10);
        menu.add(column(entry.act
                            ? pressable(std::move(face), entry.id, entry.title, page.pressing(rows, index))
                            : std::move(face).id(entry.id))
                     .padding(0, 3)
                     .current(is_current));
    }
    const auto above = std::min(size.y / 4, 130.F);
    const bool is_landscape = context.is_landscape();
    return stack(
        is_landscape ? scene_room({size.x - width - 40, size.y}, above, 0)
                     : scene_room(size, above, size.y / 4),
        game_heading(context, size.x - 32).at(corner::top, {0, is_landscape ? 18.F : 0.075F * size.y}),
        column(std::move(menu))
            .id("page")
            .width(width)
            .most_height(size.y - above - 24)
            .at(is_landscape ? corner::bottom_right : corner::bottom, {is_landscape ? -32.F : 0.F, -16}),
        button("language", preferences.language_name(), [&preferences] { preferences.next_language(); },
               {"G"})
            .height(28)
            .fill({theme::night, 0xa0}, 14)
            .at(corner::top_right, {-6, 6}));
}

} // namespace creel
