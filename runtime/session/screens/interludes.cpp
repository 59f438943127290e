#include "runtime/session/screens/interludes.h"

#include "runtime/session/screens/context.h"

#include <algorithm>

namespace creel {

void Interludes::add(Interlude interlude) {
    queue_.push_back(std::move(interlude));
    begin_next();
}

void Interludes::ask(std::string question, std::string words, Interlude::Option yes, std::string no) {
    add({.id = "question",
         .title = std::move(question),
         .words = std::move(words),
         .options = {{"no", std::move(no)}, std::move(yes)}});
}

void Interludes::clear() {
    queue_.clear();
    is_showing_ = false;
}

void Interludes::follow(bool is_in_menu) {
    is_in_menu_ = is_in_menu;
    begin_next();
}

void Interludes::advance(double seconds) {
    seconds_ += static_cast<float>(seconds);
    if (is_showing_ && !is_moving() && queue_.front().style == Interlude::Style::passing) {
        ending()();
    }
}

void Interludes::begin_next() {
    const auto next = std::ranges::find_if(
        queue_, [this](const Interlude& one) { return is_in_menu_ || !one.waits_for_menu; });
    if (!is_showing_ && next != queue_.end()) {
        std::rotate(queue_.begin(), next, next + 1);
        is_showing_ = true;
        seconds_ = 0;
        began(queue_.front().cue);
    }
}

Element::Action Interludes::ending(const Element::Action& then, bool skips) {
    return [this, then, skips] {
        if (!is_showing_ || (is_moving() && queue_.front().style != Interlude::Style::passing)) {
            return;
        }
        const auto id = queue_.front().id;
        queue_.pop_front();
        while (skips && !queue_.empty() && queue_.front().id == id) {
            queue_.pop_front();
        }
        is_showing_ = false;
        if (then) {
            then();
        }
        begin_next();
    };
}

Element Interludes::build(const Context& context) {
    if (!is_showing_) {
        return {};
    }
    const auto& shown = queue_.front();
    auto whole = group(Element::Kind::modal, Layout::Flow::stack).id("interlude").spoken(shown.title);
    if (shown.style == Interlude::Style::passing) {
        whole.add(shown.body(context, seconds_).id(shown.id));
        whole.add(pressable(box(), "next", context.tr("Skip"), ending()));
    } else if (shown.style == Interlude::Style::speech) {
        whole.add(pressable(box(), "anywhere", context.tr("Next"), ending()));
        whole.add(speech(context));
    } else {
        whole.look.fill = {{0x02080e},
                           shown.style == Interlude::Style::event ? std::uint8_t{0xc8} : std::uint8_t{0x90}};
        whole.add(card(context));
    }
    whole.bind("Enter Space", ending(shown.options.empty() ? nullptr : shown.options.front().action));
    whole.bind(context.game.is_standalone() ? "F12" : "", context.report_bug);
    whole.bind("Escape", ending(nullptr, true));
    if (shown.options.size() > 1) {
        whole.bind("2", ending(shown.options[1].action));
    }
    return whole;
}

Element Interludes::buttons(const Context& context) {
    const auto& tr = context.tr;
    const auto& shown = queue_.front();
    auto all = column().id("options").gap(6);
    for (const auto& option : shown.options) {
        const bool is_first = all.children.empty();
        all.add(
            button(option.id, option.label, ending(option.action), {is_first ? tr("Enter") : "2", is_first})
                .height(38));
    }
    all.add(
        when(shown.options.empty(),
             button("next", tr("Continue"), ending(), {tr("Enter"), true}).height(38).enabled(!is_moving())));
    return all;
}

Element Interludes::speech(const Context& context) {
    const auto& tr = context.tr;
    const auto& shown = queue_.front();
    const bool has_more = queue_.size() > 1 && queue_[1].id == shown.id;
    auto words = column(text(shown.title, 14).bold().colour(gold).fits(10), text(shown.words, 16).lines(8))
                     .gap(3)
                     .grow()
                     .announced();
    auto moves = row(when(has_more, button("skip", tr("Skip"), ending(nullptr, true), {tr("Esc")})),
                     button("next", has_more ? tr("Next") : tr("Done"), ending(), {tr("Enter"), true})
                         .at_least(110, 0))
                     .gap(6)
                     .justify(Align::end);
    return panel(0xff,
                 row(framed_picture(shown.image, 72), std::move(words))
                     .gap(10)
                     .align(Align::start)
                     .at_least(0, 92),
                 std::move(moves))
        .id(shown.id)
        .gap(6)
        .padding(12, 12)
        .width(std::min(context.size.x - 12, 520.F))
        .at(corner::bottom, {0, -6});
}

Element Interludes::card(const Context& context) {
    const auto& shown = queue_.front();
    const bool is_event = shown.style == Interlude::Style::event;
    const auto width = std::min(context.size.x - 20, is_event ? 420.F : 360.F);
    const auto swell = context.is_still() || shown.seconds == 0
                           ? 1
                           : 1 - std::pow(std::max(0.F, 1 - (seconds_ / shown.seconds)), 3.F);
    const auto most =
        Vec2(width - 40, std::min(context.size.y / 4,
                                  shown.image && shown.image->width > shown.image->height ? 150.F : 76.F));
    auto occasion = text(shown.occasion, 12).bold().colour(theme::hint).text_align(Align::centre).fits(9);
    occasion.look.is_in_capitals = true;
    auto contents = scrolling_list("contents");
    contents.add(
        column(when(shown.image != nullptr, row(fitted_picture(shown.image, most * (is_event ? swell : 1)))
                                                .justify(Align::centre)
                                                .height(most.y)),
               std::move(occasion),
               text(shown.title, is_event ? 28 : 19)
                   .bold()
                   .colour(is_event ? gold : theme::text)
                   .lines(3)
                   .text_align(Align::centre),
               text(shown.words, 15).lines(14).text_align(Align::centre),
               shown.body ? shown.body(context, seconds_) : Element())
            .gap(7)
            .announced());
    return panel(0xff, std::move(contents), buttons(context))
        .id(shown.id)
        .gap(12)
        .padding(16, 16)
        .border(is_event ? Rgba(gold) : Rgba(), 2)
        .width(width)
        .most_height(context.size.y - 16)
        .at(corner::middle);
}

} // namespace creel
