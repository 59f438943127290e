#include "runtime/session/screens/career/row_element.h"

namespace creel {

Element row_element(const Translation& tr, const MenuRow& entry, bool is_current, float width,
                    Element::Action press) {
    if (entry.is_heading) {
        auto title = text(entry.title, 10).bold().colour(Colour{0x7fb2cc});
        title.look.is_in_capitals = true;
        return column(std::move(title)).height(24).padding(6, 3).justify(Align::end);
    }
    const bool is_locked = !entry.reason.empty();
    auto heading = row(text(entry.title.empty() || !entry.is_marked ? entry.title : "✔ " + entry.title, 13)
                           .bold()
                           .colour(entry.is_marked ? theme::done : theme::text),
                       box().grow(), text(entry.note, 11).colour(gold).fits(8))
                       .gap(3);
    auto words = column(std::move(heading), text(entry.detail, 11).opacity(0.82F).lines(8),
                        text(entry.reason, 11).colour(theme::trouble).lines(8))
                     .grow();
    return row(picture(entry.image, 45, 25), std::move(words),
               when(entry.discard != nullptr, button("discard:" + entry.id, "✕", entry.discard)
                                                  .spoken(tr("%1: %2", tr("Throw away"), entry.title))
                                                  .padding(0, 0)
                                                  .width(30)),
               button(entry.id, entry.verb, std::move(press), {.is_primary = is_current && !is_locked})
                   .spoken(tr("%1: %2", entry.verb, entry.title))
                   .padding(6, 0)
                   .at_least(80, 0)
                   .most_width(width / 3)
                   .enabled(!is_locked))
        .gap(6)
        .padding(5, 4)
        .fill(is_current ? Rgba(theme::current_row) : Rgba(), 8)
        .current(is_current);
}

} // namespace creel
