#include "runtime/session/play/live_edits.h"

#include "content/model/former_ids.h"
#include "content/model/game_id.h"
#include "runtime/core/career/road_map.h"

namespace creel {

bool go_on_with(Game& game, const Snapshot& edited) {
    const auto spot = FormerIds(edited).current(Spot::kind(), game.subject().spot);
    // Another game has a save of its own.
    if (game.is_in_career() && !is_sandbox(edited) && game_id(edited) == game_id(game.content())) {
        game.career_play().visit(edited, {});
        return true;
    }
    if (game.is_in_ranked() ||
        (!game.is_in_career() && is_sandbox(edited) && edited.find(Spot::kind(), spot))) {
        game.set_content(edited, {.spot = spot});
        return true;
    }
    game.career_play().forget();
    return false;
}

std::optional<Message> edit_words(const Snapshot& earlier, const Snapshot& edited) {
    auto changes = earlier.edit_towards(edited).changes;
    // A pack that is read again has new records with the same text.
    std::erase_if(changes, [](const Change& change) {
        return change.before && change.after && change.before->written() == change.after->written();
    });
    if (changes.size() == 1) {
        const auto& [before, after] = changes.front();
        return Message(phrase("Edited: %1"), {(after ? after : before)->name()});
    }
    return changes.empty() ? std::nullopt
                           : std::optional(Message(phrase("Edited: %1 (record|records)"), {changes.size()}));
}

} // namespace creel
