#include "runtime/analysis/bosses/fight_words.h"

#include <algorithm>

namespace creel {
namespace {

Phrase yank_words(Yank kind) {
    constexpr std::array words{phrase("yank toward the angler"),
                               phrase("yank toward the centre"),
                               phrase("cancel"),
                               phrase("yank away from the centre"),
                               phrase("combo"),
                               phrase("yank away from the angler")};
    return words.at(static_cast<std::size_t>(kind));
}

} // namespace

Message action_words(const Action& action) {
    switch (action.type) {
    case Action::Type::yank:
        return yank_words(action.first);
    case Action::Type::combo:
        return {phrase("combo of %1 and %2"), {yank_words(action.first), yank_words(action.second)}};
    case Action::Type::block:
        return {phrase("block %1"), {block_point_name(action.point)}};
    case Action::Type::wait:
        break;
    }
    return phrase("wait");
}

Message line_text(const Line& line) {
    constexpr int most_actions = 12;
    std::optional<Message> text;
    for (int beat = 0, listed = 0; const auto& turn : line) {
        ++beat;
        if (turn.action == Action::wait()) {
            continue;
        }
        if (text && listed++ == most_actions) {
            return {phrase("%1, and so on"), {*text}};
        }
        const Message part(phrase("%1 in beat %2"), {action_words(turn.action), beat});
        text = text ? Message(phrase("%1, %2"), {*text, part}) : part;
    }
    return text.value_or(phrase("wait through them all"));
}

} // namespace creel
