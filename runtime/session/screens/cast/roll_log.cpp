#include "runtime/session/screens/cast/roll_log.h"

#include "runtime/session/screens/elements.h"

namespace creel {
namespace {

Element die_of(int face, float size) {
    const auto colour = face == 20 ? gold : face == 1 ? Colour{0xff9a8a} : Colour{0xe8f1f5};
    return stack(box()
                     .size(0.875F * size, 0.875F * size)
                     .fill(colour, size / 6)
                     .rotation(45)
                     .at(corner::middle),
                 text(std::to_string(face), size / 2).bold().colour(Colour{0x10202c}).at(corner::middle))
        .size(size, size);
}

Element roll_row(const RollLine& line, int face) {
    auto dice = stack().size(44, roll_line_height);
    if (line.spare) {
        dice.add(die_of(*line.spare, 16).opacity(0.55F).at(corner::top_left, {25, 14}));
    }
    if (line.die || line.is_rolling) {
        const auto tilt = line.is_rolling ? (face * 47 % 60) - 30 : 0;
        dice.add(die_of(line.die.value_or(face), 24)
                     .rotation(static_cast<float>(tilt))
                     .at(corner::top_left, {3, 4}));
    }
    auto heading =
        row(text(line.title, 12).bold(), box().grow(), text(line.outcome, 12).bold().colour(line.colour))
            .gap(3);
    return row(std::move(dice), column(std::move(heading), text(line.sum, 10).opacity(0.85F).fits(7)).grow())
        .gap(2)
        .height(roll_line_height)
        .align(Align::start);
}

} // namespace

Element roll_log(std::string id, const RollLines& lines, int most_in_view, int face) {
    auto log = scrolling_list(std::move(id)).most_height(static_cast<float>(most_in_view) * roll_line_height);
    for (auto left = lines.size(); const auto& line : lines) {
        --left;
        log.add(roll_row(line, face).opacity(left < 4 ? 1 : 0.7F).current(left == 0));
    }
    return when(!lines.empty(), std::move(log));
}

} // namespace creel
