#include "runtime/session/screens/career/row_page.h"

#include <algorithm>

namespace creel {
namespace {

bool can_act(const MenuRow& entry) {
    return entry.act && entry.reason.empty();
}

/// One without an id goes by its title.
const std::string& name_of_row(const MenuRow& entry) {
    return entry.id.empty() ? entry.title : entry.id;
}

Element fact_line(const Fact& fact) {
    // The sign says it as well as the colour.
    const auto* sign = fact.worth > 0 ? "▲ " : fact.worth < 0 ? "▼ " : "";
    return text(sign + fact.words, 12)
        .colour(fact.worth > 0   ? theme::done
                : fact.worth < 0 ? theme::trouble
                                 : theme::muted)
        .lines(4);
}

Element row_buttons(const Translation& tr, const MenuRow& entry, bool is_current, Element::Action press) {
    auto all = row().gap(4).justify(Align::end).shrink(false);
    if (entry.step) {
        all.add(button("less:" + entry.id, "−", [step = entry.step] { step(-1); })
                    .spoken(tr("%1: %2", tr("Less"), entry.title))
                    .width(38));
        all.add(text(entry.verb, 15).bold().width(26).text_align(Align::centre));
        all.add(button("more:" + entry.id, "+", [step = entry.step] { step(1); })
                    .spoken(tr("%1: %2", tr("More"), entry.title))
                    .width(38));
        return all;
    }
    all.add(when(entry.discard != nullptr, button("discard:" + entry.id, tr("Throw away"), entry.discard)
                                               .spoken(tr("%1: %2", tr("Throw away"), entry.title))
                                               .padding(8, 0)));
    all.add(button(entry.id, entry.verb, std::move(press), {.is_primary = is_current && can_act(entry)})
                .spoken(tr("%1: %2", entry.verb, entry.title))
                .padding(8, 0)
                .at_least(74, 0)
                .enabled(can_act(entry)));
    return when(!all.children.empty(), std::move(all));
}

Element row_element(const Translation& tr, const MenuRow& entry, bool is_current, float width,
                    Element::Action press) {
    if (entry.is_heading) {
        auto title = text(entry.title, 11).bold().colour(theme::muted);
        title.look.is_in_capitals = true;
        return column(std::move(title)).height(26).padding(6, 4).justify(Align::end);
    }
    auto words = column(text(entry.title.empty() || !entry.is_marked ? entry.title : "✔ " + entry.title, 15)
                            .bold()
                            .lines(2)
                            .colour(entry.is_marked ? theme::done : theme::text),
                        text(entry.note, 13).bold().colour(gold).lines(2))
                     .grow();
    auto more = column(text(entry.detail, 13).lines(12)).gap(1);
    for (const auto& fact : entry.facts) {
        more.add(fact_line(fact));
    }
    more.add(text(entry.reason, 12).colour(theme::trouble).lines(8));
    auto buttons = row_buttons(tr, entry, is_current, std::move(press));
    const bool has_more = !more.children.empty();
    const bool has_own_line = entry.discard != nullptr;
    auto top =
        row(entry.image && entry.image->width > entry.image->height ? fitted_picture(entry.image, {64, 40})
                                                                    : framed_picture(entry.image, 42),
            std::move(words))
            .gap(8);
    auto card = column()
                    .gap(4)
                    .padding(8, 7)
                    .fill(is_current ? theme::current_row : theme::inset, 9)
                    .border(is_current ? Rgba(gold, 0xa0) : Rgba());
    if (!has_own_line) {
        top.add(std::exchange(buttons, {}).most_width(0.45F * width));
    }
    card.add(when(!entry.title.empty(), std::move(top)));
    card.add(when(has_more, std::move(more)));
    card.add(std::move(buttons));
    return column(std::move(card)).padding(0, 2).current(is_current);
}

} // namespace

void RowPage::follow(const std::vector<MenuRow>& rows) {
    if (!current_id_.empty() && current_ < rows.size() && name_of_row(rows[current_]) == current_id_ &&
        (rows[current_].act || rows[current_].id.empty())) {
        return;
    }
    auto chosen = current_id_.empty() ? rows.end() : std::ranges::find(rows, current_id_, name_of_row);
    if (chosen == rows.end()) {
        // A page opens at its top, even if all that can be done is further down.
        chosen =
            std::ranges::find_if(rows, [](const MenuRow& entry) { return can_act(entry) || entry.discard; });
        chosen = chosen - rows.begin() < 4 ? chosen : rows.end();
    }
    if (chosen == rows.end()) {
        chosen = std::ranges::find(rows, false, &MenuRow::is_heading);
    }
    current_ = chosen == rows.end() ? 0 : static_cast<std::size_t>(chosen - rows.begin());
    current_id_ = chosen == rows.end() ? "" : name_of_row(*chosen);
}

Element::Action RowPage::choosing(const std::vector<MenuRow>& rows, std::size_t index) {
    return [this, index, id = name_of_row(rows[index])] {
        current_ = index;
        current_id_ = id;
    };
}

Element::Action RowPage::pressing(const std::vector<MenuRow>& rows, std::size_t index) {
    return [choose = choosing(rows, index), act = can_act(rows[index]) ? rows[index].act : nullptr] {
        choose();
        if (act) {
            act();
        }
    };
}

Element RowPage::list(std::string id, const Translation& tr, const std::vector<MenuRow>& rows, float width) {
    auto all = scrolling_list(std::move(id));
    for (std::size_t index = 0; index < rows.size(); ++index) {
        all.add(row_element(tr, rows[index], index == current_, width, pressing(rows, index)));
    }
    return all;
}

void RowPage::bind_keys(Element& screen, const std::vector<MenuRow>& rows) {
    const auto stepping = [&](std::size_t step) -> Element::Action {
        // Going up from the first row wraps past the last, which ends the search too.
        for (auto index = current_ + step; index < rows.size(); index += step) {
            if (!rows[index].is_heading) {
                return choosing(rows, index);
            }
        }
        return nullptr;
    };
    screen.bind("Up", stepping(static_cast<std::size_t>(-1)));
    screen.bind("Down", stepping(1));
    screen.bind("Enter Space", rows.empty() ? nullptr : pressing(rows, current_));
    screen.bind("Delete", rows.empty() ? nullptr : rows[current_].discard);
    if (const auto step = rows.empty() ? nullptr : rows[current_].step) {
        screen.bind("Left", [step] { step(-1); });
        screen.bind("Right", [step] { step(1); });
    }
}

Element sheet_heading(const Translation& tr, const std::string& title, const Element::Action& close) {
    return row(text(title, 18).bold().fits(12).grow(),
               button("back", tr("Back"), close, {tr("Esc")}).shrink(false))
        .id("heading")
        .gap(8)
        .padding(4, 0);
}

} // namespace creel
