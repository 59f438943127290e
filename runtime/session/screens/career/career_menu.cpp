#include "runtime/session/screens/career/career_menu.h"

#include "runtime/session/screens/career/news.h"
#include "runtime/session/screens/career/place_screen.h"
#include "runtime/session/screens/career/status_bar.h"
#include "runtime/session/screens/career/title_screen.h"
#include "runtime/session/screens/career/travel_map.h"

#include <algorithm>
#include <array>

namespace creel {
namespace {

constexpr auto tab_count = static_cast<std::size_t>(MenuPage::settings) + 1;

bool is_title_page(MenuPage page) {
    return page >= MenuPage::title;
}

} // namespace

CareerMenu::CareerMenu(CareerPlay& play)
    : play_(play), changes_(play.changed.connect([this] { follow_career(); })) {
    follow_career();
}

Element CareerMenu::build(const Context& context) {
    constexpr std::array makers{add_place_rows,   add_map_rows,      add_tackle_rows,        add_quest_rows,
                                add_journal_rows, add_settings_rows, add_bed_rows,           add_shop_rows,
                                add_bait_rows,    add_host_rows,     add_rival_rows,         add_water_rows,
                                add_boss_rows,    add_title_rows,    add_starting_over_rows, add_saves_rows};
    static_assert(makers.size() == static_cast<std::size_t>(MenuPage::saves) + 1);
    RowList list(context, [this](MenuPage page) { turn_to(page); });
    makers.at(static_cast<std::size_t>(page_))(list);
    rows_.follow(list.rows);
    auto screen = page_ == MenuPage::title  ? title_screen(context, list.rows, rows_)
                  : page_ == MenuPage::here ? place_screen(context, list.rows, rows_, tabs(context))
                                            : sheet_screen(context, list);
    rows_.bind_keys(screen, list.rows);
    bind_page_keys(screen);
    return std::move(screen).id("career");
}

std::optional<Station> CareerMenu::station() const {
    for (const auto& [page, station] : {std::pair{MenuPage::bed, Station::bed},
                                        {MenuPage::shop, Station::shop},
                                        {MenuPage::bait, Station::bait},
                                        {MenuPage::host, Station::host},
                                        {MenuPage::rivals, Station::rival},
                                        {MenuPage::water, Station::water},
                                        {MenuPage::bosses, Station::boss}}) {
        if (page == page_) {
            return station;
        }
    }
    return std::nullopt;
}

void CareerMenu::follow_career() {
    if (!play_.is_open()) {
        return;
    }
    const auto before = page_;
    const bool has_moved = std::exchange(place_, play_.career().place) != play_.career().place;
    const bool has_won =
        std::ranges::count(play_.news(), CareerEvent::Type::caught_boss, &CareerEvent::type) > 0;
    if (is_title_page(page_) != play_.is_at_title()) {
        page_ = play_.is_at_title() ? MenuPage::title : MenuPage::here;
    } else if ((has_moved || has_won) && !is_title_page(page_)) {
        page_ = MenuPage::here;
    }
    // At a place, the next step is always the one to take.
    if (has_moved || page_ != before || page_ == MenuPage::here) {
        rows_.forget();
    }
}

void CareerMenu::turn_to(MenuPage page) {
    if (std::exchange(page_, page) != page) {
        rows_.forget();
    }
    play_.clear_news();
}

/// The sheet lies below the scene in portrait, and beside it in landscape.
Element CareerMenu::sheet_screen(const Context& context, const RowList& list) {
    const auto size = context.size;
    const bool is_at_title = play_.is_at_title();
    const auto width = sheet_width(context);
    const auto map = map_area(context);
    const bool draws_map = page_ == MenuPage::map && map.size.y >= 140;
    // These pages are short, and their rows stay as they are.
    const bool is_short = page_ == MenuPage::bosses || page_ == MenuPage::water || page_ == MenuPage::bed ||
                          page_ == MenuPage::bait;
    const auto lowest = is_short ? size.y - 160 - (105 * static_cast<float>(list.rows.size())) : 0;
    const auto highest = context.is_landscape() ? 8
                         : draws_map            ? map.corner.y + map.size.y + 6
                         : station() || is_at_title
                             ? std::min(size.y * (page_ == MenuPage::shop ? 0.27F : 0.42F), size.y - 230)
                             : status_bar_height + 12;
    const auto top = std::max(highest, lowest);
    const auto room =
        context.is_landscape() ? map : Rect{map.corner, {width, std::max(0.F, top - map.corner.y)}};
    const bool is_tab = static_cast<std::size_t>(page_) < tab_count;
    const auto home = [this] { turn_to(play_.is_at_title() ? MenuPage::title : MenuPage::here); };
    auto news = news_column(context);
    const bool has_news = news.kind != Element::Kind::none;
    auto sheet = panel(0xf6, when(!is_tab, sheet_heading(context.tr, list.title, home)),
                       rows_
                           .list(Translation::fill("rows:%1:%2", static_cast<int>(page_), place_), context.tr,
                                 list.rows, width)
                           .grow(),
                       when(!is_at_title, tabs(context)))
                     .id("page")
                     .gap(5)
                     .padding(6, 6)
                     .size(width, size.y - top - 8)
                     .at(corner::bottom_right, {-8, -8});
    return stack(
        Element{.kind = Element::Kind::scene}
            .size(room.size.x, room.size.y)
            .at(corner::top_left, room.corner),
        is_at_title ? Element()
                    : status_bar(context).width(std::min(map.size.x, 420.F)).at(corner::top_left, {8, 6}),
        draws_map ? travel_map(context, list.rows, rows_.current(), map.size,
                               [&](std::size_t index) { return rows_.choosing(list.rows, index); })
                        .at(corner::top_left, map.corner)
                  : Element(),
        std::move(sheet),
        when(
            has_news,
            news_panel(std::move(news)).width(std::min(map.size.x, 420.F)).at(corner::top_left, map.corner)));
}

Element CareerMenu::tabs(const Context& context) {
    const auto& tr = context.tr;
    auto all = row().id("tabs").gap(2);
    for (std::size_t index = 0; const auto& label : {tr("Here"), tr("Map"), tr("Tackle"), tr("Quests"),
                                                     tr("Journal"), tr("Settings")}) {
        all.add(pictured_tab("tab" + std::to_string(index), label,
                             context.pictures.of(static_cast<Emblem>(index)), index == current_tab(),
                             [this, index] { turn_to(static_cast<MenuPage>(index)); }));
        ++index;
    }
    return all;
}

void CareerMenu::bind_page_keys(Element& screen) {
    const auto turning = [this](std::size_t index) {
        return [this, index] {
            if (!play_.is_at_title()) {
                turn_to(static_cast<MenuPage>(index % tab_count));
            }
        };
    };
    screen.bind("Left", turning(current_tab() + tab_count - 1));
    screen.bind("Right", turning(current_tab() + 1));
    for (std::size_t index = 0; index < tab_count; ++index) {
        screen.bind(std::to_string(index + 1), turning(index));
    }
    screen.bind("Escape", [this] {
        turn_to(play_.is_at_title()       ? MenuPage::title
                : page_ == MenuPage::here ? MenuPage::settings
                                          : MenuPage::here);
    });
}

std::size_t CareerMenu::current_tab() const {
    return static_cast<std::size_t>(page_ > MenuPage::settings ? MenuPage::here : page_);
}

} // namespace creel
