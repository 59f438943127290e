#include "runtime/session/screens/career/career_menu.h"

#include "runtime/session/screens/career/news.h"
#include "runtime/session/screens/career/row_element.h"
#include "runtime/session/screens/career/status_bar.h"
#include "runtime/session/screens/career/travel_map.h"

#include <algorithm>
#include <array>

namespace creel {
namespace {

constexpr auto tab_count = static_cast<std::size_t>(MenuPage::settings) + 1;

bool can_act(const MenuRow& entry) {
    return entry.act && entry.reason.empty();
}

bool is_title_page(MenuPage page) {
    return page >= MenuPage::title;
}

/// What lies over the scene, beside or above the page.
Element scene_side(const Context& context, Element map, float width) {
    auto& preferences = context.preferences;
    const bool is_at_title = context.game.career_play().is_at_title();
    auto news = news_column(context);
    const bool has_news = news.kind != Element::Kind::none;
    auto over_scene = stack(Element{.kind = Element::Kind::scene}, std::move(map),
                            when(is_at_title, button("language", preferences.language_name(),
                                                     [&preferences] { preferences.next_language(); }, {"G"})
                                                  .most_width(width)
                                                  .at(corner::top_right)),
                            when(has_news, column(std::move(news))
                                               .id("news_panel")
                                               .padding(10, 6)
                                               .fill({{0x123c58}, 0xe8}, 10)
                                               .width(width)
                                               .at(corner::bottom)));
    auto heading = is_at_title ? column(game_title(context.game.career_play().content().project()->name()))
                                     .height(60)
                                     .justify(Align::centre)
                               : status_bar(context);
    return column(std::move(heading), std::move(over_scene).id("over_scene").grow()).id("side").gap(6).grow();
}

} // namespace

CareerMenu::CareerMenu(CareerPlay& play)
    : play_(play), changes_(play.changed.connect([this] { follow_career(); })) {
    follow_career();
}

Element CareerMenu::build(const Context& context) {
    constexpr std::array makers{add_place_rows,         add_map_rows,      add_tackle_rows, add_quest_rows,
                                add_journal_rows,       add_settings_rows, add_shop_rows,   add_title_rows,
                                add_starting_over_rows, add_saves_rows};
    RowList list(context, [this](MenuPage page) { turn_to(page); });
    makers.at(static_cast<std::size_t>(page_))(list);
    const auto& rows = list.rows;
    choose_current(rows);

    // The page lies below the scene in portrait, and beside it in landscape.
    const auto size = context.size;
    const bool is_landscape = context.is_landscape();
    const auto page_width = is_landscape ? std::min(380.F, size.x / 2) : size.x - 16;
    const auto side_width = is_landscape ? size.x - page_width - 22 : page_width;
    const auto page_height = is_landscape ? size.y - 16
                                          : std::max(std::min(220.F, size.y - status_bar_height - 20),
                                                     size.y * (page_ == MenuPage::map ? 0.38F : 0.62F));
    auto page = page_panel(context, rows, page_width)
                    .width(page_width)
                    .most_height(page_height)
                    .at_least(0, play_.is_at_title() ? 0 : page_height);
    auto map = page_ == MenuPage::map ? travel_map(list.status, rows, current_, side_width,
                                                   [&](std::size_t index) { return pressing(rows, index); })
                                      : Element();
    auto screen = group(Element::Kind::panel, is_landscape ? Layout::Flow::row : Layout::Flow::column,
                        scene_side(context, std::move(map), side_width),
                        column(std::move(page)).id("foot").justify(Align::end))
                      .id("career")
                      .align(Align::stretch)
                      .gap(6)
                      .padding(8, 8);
    bind_keys(screen, rows);
    return screen;
}

void CareerMenu::follow_career() {
    if (!play_.is_open()) {
        return;
    }
    const auto before = page_;
    const bool has_moved = std::exchange(place_, play_.career().place) != play_.career().place;
    if (is_title_page(page_) != play_.is_at_title()) {
        page_ = play_.is_at_title() ? MenuPage::title : MenuPage::here;
    } else if (has_moved && !is_title_page(page_)) {
        page_ = MenuPage::here;
    }
    if (has_moved || page_ != before) {
        current_id_.clear();
    }
    is_current_stale_ = true;
}

void CareerMenu::turn_to(MenuPage page) {
    if (std::exchange(page_, page) != page) {
        current_id_.clear();
    }
    play_.clear_news();
    is_current_stale_ = true;
}

/// The row that was current stays so while it has a use. Otherwise the first that can act takes over.
void CareerMenu::choose_current(const std::vector<MenuRow>& rows) {
    if (!std::exchange(is_current_stale_, false) && current_ < rows.size()) {
        return;
    }
    auto chosen = current_id_.empty() ? rows.end() : std::ranges::find(rows, current_id_, &MenuRow::id);
    if (chosen == rows.end() || (!chosen->act && page_ != MenuPage::shop)) {
        chosen = std::ranges::find_if(rows, can_act);
    }
    current_ = chosen == rows.end() ? 0 : static_cast<std::size_t>(chosen - rows.begin());
    current_id_ = chosen == rows.end() ? "" : chosen->id;
}

Element::Action CareerMenu::pressing(const std::vector<MenuRow>& rows, std::size_t index) {
    return [this, index, id = rows[index].id, act = can_act(rows[index]) ? rows[index].act : nullptr] {
        current_ = index;
        current_id_ = id;
        if (act) {
            act();
        }
    };
}

Element CareerMenu::page_panel(const Context& context, const std::vector<MenuRow>& rows, float width) {
    const auto& tr = context.tr;
    auto list = scrolling_list(Translation::fill("rows:%1:%2", static_cast<int>(page_), place_))
                    .grow(play_.is_at_title() ? 0 : 1);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        list.add(row_element(tr, rows[index], index == current_, width, pressing(rows, index)));
    }
    auto hint = text(context.preferences.settings().hints ? hint_for(tr, play_.status(), page_) : "", 11)
                    .id("hint")
                    .colour(theme::hint)
                    .lines(3);
    hint.look.is_italic = true;
    const bool has_hint = hint.kind != Element::Kind::none;
    return panel(0xf0, when(has_hint, column(std::move(hint)).padding(6, 1)), std::move(list),
                 when(!play_.is_at_title(), tabs(tr)))
        .id("page")
        .gap(4)
        .padding(6, 6);
}

Element CareerMenu::tabs(const Translation& tr) {
    auto all = row().id("tabs").gap(2);
    for (std::size_t index = 0; const auto& label : {tr("Here"), tr("Map"), tr("Tackle"), tr("Quests"),
                                                     tr("Journal"), tr("Settings")}) {
        all.add(tab("tab" + std::to_string(index), label, index == current_tab(),
                    [this, index] { turn_to(static_cast<MenuPage>(index)); }));
        ++index;
    }
    return all;
}

void CareerMenu::bind_keys(Element& screen, const std::vector<MenuRow>& rows) {
    const auto turning = [this](std::size_t index) {
        return [this, index] {
            if (!play_.is_at_title()) {
                turn_to(static_cast<MenuPage>(index % tab_count));
            }
        };
    };
    const auto stepping = [&](std::size_t step) -> Element::Action {
        // Going up from the first row wraps past the last, which ends the search too.
        for (auto index = current_ + step; index < rows.size(); index += step) {
            if (!rows[index].is_heading) {
                return [this, index, id = rows[index].id] {
                    current_ = index;
                    current_id_ = id;
                };
            }
        }
        return nullptr;
    };
    screen.bind("Up", stepping(static_cast<std::size_t>(-1)));
    screen.bind("Down", stepping(1));
    screen.bind("Left", turning(current_tab() + tab_count - 1));
    screen.bind("Right", turning(current_tab() + 1));
    for (std::size_t index = 0; index < tab_count; ++index) {
        screen.bind(std::to_string(index + 1), turning(index));
    }
    screen.bind("Enter Space", rows.empty() ? nullptr : pressing(rows, current_));
    screen.bind("Delete", rows.empty() ? nullptr : rows[current_].discard);
    screen.bind("Escape", [this] {
        turn_to(play_.is_at_title()       ? MenuPage::title
                : page_ == MenuPage::here ? MenuPage::settings
                                          : MenuPage::here);
    });
}

std::size_t CareerMenu::current_tab() const {
    return static_cast<std::size_t>(page_ == MenuPage::shop ? MenuPage::here : page_);
}

} // namespace creel
