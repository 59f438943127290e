#include "runtime/session/screens/free_play/choice_menu.h"

#include "runtime/session/screens/cast/roll_log.h"

#include <algorithm>

namespace creel {
namespace {

/// The first, if none is picked.
std::size_t picked_in(const ChoiceRow& choice) {
    const auto picked = std::ranges::find_if(choice.options, &ChoiceRow::Option::is_picked);
    return static_cast<std::size_t>(picked - choice.options.begin()) % choice.options.size();
}

} // namespace

ChoiceMenu::ChoiceMenu(Game& game)
    : game_(game), changes_(game.changed.connect([this] {
          if (page_ && !offers(*page_)) {
              page_.reset();
          }
      })) {}

bool ChoiceMenu::offers(Page page) const {
    return game_.run() != nullptr && !game_.is_in_career() && !game_.is_in_ranked() &&
           game_.stage() != Stage::playing &&
           (page == Page::tackle ? has_tackle_choices(game_) : has_shore_choices(game_));
}

Element::Action ChoiceMenu::opening(Page page) {
    return [this, page] {
        // The last cast must count before anything is sold.
        if (page == Page::shore && game_.stage() == Stage::result) {
            game_.change_free_play([](FreePlay& /*play*/) {});
        }
        page_ = offers(page) ? std::optional(page) : std::nullopt;
        current_ = 0;
        visit_.rolls.clear();
    };
}

void ChoiceMenu::bind_keys(Element& screen) {
    for (const auto& [page, key] : {std::pair{Page::tackle, "T"}, {Page::shore, "S"}}) {
        if (offers(page)) {
            screen.bind(key, opening(page));
        }
    }
}

Element ChoiceMenu::build(const Context& context) {
    if (!page_) {
        return {};
    }
    const auto& tr = context.tr;
    const bool is_shore = page_ == Page::shore;
    const auto choices = is_shore ? shore_choices(tr, game_, visit_) : tackle_choices(tr, game_);
    current_ = std::min(current_, choices.size() - 1);
    const auto& current = choices[current_];
    const Element::Action close = [this] { page_.reset(); };
    auto rows = scrolling_list(is_shore ? "shore_rows" : "tackle_rows");
    for (std::size_t index = 0; index < choices.size(); ++index) {
        rows.add(choice_row(tr, choices[index], index));
    }
    auto heading = row(text(is_shore ? tr("Shore") : tr("Tackle"), 16).bold().shrink(false),
                       when(is_shore, text(shore_summary(tr, game_), 11)
                                          .id("summary")
                                          .colour(gold)
                                          .fits(7)
                                          .text_align(Align::end)
                                          .grow()))
                       .gap(8)
                       .padding(6, 0);
    // The room for the rolls is kept, so that the buttons do not move when they come.
    auto front =
        panel(0xff, std::move(heading), std::move(rows),
              when(is_shore, column(roll_log("shore_rolls", visit_.rolls, 2)).height(2 * roll_line_height)),
              button("done", tr("Done"), close, {tr("Esc"), !is_shore}).shrink(false))
            .gap(4)
            .padding(6, 7)
            .width(std::min(context.size.x - 12, 400.F))
            .most_height(context.size.y - 16)
            .at(corner::bottom, {0, -8});
    return group(Element::Kind::modal, Layout::Flow::stack, std::move(front))
        .id("choices")
        .key(is_shore ? "Escape S" : "Escape T", close)
        .key("Left", turning(current, current_, -1))
        .key("Right", turning(current, current_, 1))
        .key("Up", [this] { current_ -= current_ > 0 ? 1 : 0; })
        .key("Down", [this] { ++current_; })
        .key("Enter Space", current.verb.empty() ? close : acting(current, current_));
}

Element ChoiceMenu::choice_row(const Translation& tr, const ChoiceRow& choice, std::size_t index) {
    const auto& option = choice.options[picked_in(choice)];
    const auto number = std::to_string(index);
    const bool turns = choice.options.size() > 1;
    const auto arrow = [&](const char* id, const char* sign, const std::string& spoken, int direction) {
        return when(turns, button(id + number, sign, turning(choice, index, direction))
                               .spoken(spoken)
                               .padding(0, 0)
                               .width(28)
                               .shrink(false));
    };
    return row(text(choice.label, 11).opacity(0.8F).fits(8).width(48).shrink(false),
               arrow("previous", "◀", tr("Previous"), -1),
               column(text(option.name, 13).bold(), text(option.detail, 10).opacity(0.8F).lines(2)).grow(),
               arrow("next", "▶", tr("Next"), 1),
               button("verb" + number, choice.verb, acting(choice, index), {.is_primary = index == current_})
                   .padding(2, 0)
                   .width(64)
                   .enabled(option.act != nullptr)
                   .shrink(false))
        .gap(5)
        .height(48)
        .padding(5, 0)
        .fill(index == current_ ? Rgba(theme::current_row) : Rgba(), 8)
        .current(index == current_);
}

Element::Action ChoiceMenu::turning(const ChoiceRow& choice, std::size_t index, int direction) {
    const auto count = choice.options.size();
    return [this, index,
            pick = choice.options[(picked_in(choice) + (direction < 0 ? count - 1 : 1)) % count].pick] {
        current_ = index;
        if (pick) {
            pick();
        }
    };
}

Element::Action ChoiceMenu::acting(const ChoiceRow& choice, std::size_t index) {
    return [this, index, act = choice.options[picked_in(choice)].act] {
        current_ = index;
        if (act) {
            act();
        }
    };
}

} // namespace creel
