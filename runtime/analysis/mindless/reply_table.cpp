#include "runtime/analysis/mindless/reply_table.h"

namespace creel {

ReplyTable::ReplyTable(const StateGraph& graph)
    : graph_(graph), positions_(graph.levels().full()),
      places_(graph.rows().size() * graph.levels().bands().size(), Row::none) {
    bases_.reserve(graph.rows().size());
    for (std::size_t row = 0; row < graph.rows().size(); ++row) {
        const auto standing = graph.rows()[row].standing;
        bases_.push_back(standing.empty() ? 0 : positions_ - standing.low);
        positions_ += standing.size();
    }
}

const Replies& ReplyTable::at(Position position) {
    constexpr std::size_t room_bytes = 256 * limits::mebibyte;
    auto& place =
        places_[(position.row * graph_.levels().bands().size()) + graph_.levels().band_of(position.level)];
    if (place != Row::none) {
        return kept_[place];
    }
    if (kept_bytes_ > room_bytes) {
        work_out(position, scratch_);
        return scratch_;
    }
    place = static_cast<std::uint32_t>(kept_.size());
    work_out(position, kept_.emplace_back());
    kept_bytes_ += sizeof(Replies) + (kept_.back().all.size() * sizeof(Reply));
    return kept_.back();
}

void ReplyTable::work_out(Position position, Replies& replies) const {
    const auto& fight = graph_.fight();
    const auto state = graph_.state_of(graph_.rows()[position.row], position.level);
    const auto sought = temper_of(fight, state).seeks;
    replies.intents = graph_.intents_in(state);
    replies.total_weight = static_cast<double>(total_weight(replies.intents));
    replies.all.clear();
    replies.all.reserve(replies.intents.size() * graph_.actions().size());
    for (const auto& intent : replies.intents) {
        const auto waiting = replies.all.size();
        for (const auto& action : graph_.actions()) {
            if (refusal(fight, state, action)) {
                replies.all.push_back({replies.all[waiting].arrival, Reply::refused});
                continue;
            }
            const auto beat = resolve(fight, state, intent.result, action);
            replies.all.push_back(
                {beat.is_lost() ? Row::none : graph_.arrival_of(state, beat),
                 static_cast<std::uint32_t>((2 * beat.state.snag) + (beat.ground == sought ? 1 : 0))});
        }
    }
}

} // namespace creel
