#include "runtime/replay/ranked_dive.h"

#include "content/model/kinds/spot.h"
#include "runtime/replay/input_lines.h"

#include <algorithm>

namespace creel {

bool is_ranked(const Record& spot) {
    return !spot.is_draft() && spot.as<Spot>().hooking == Hooking::dive;
}

std::vector<RecordPtr> ranked_spots(const Snapshot& content) {
    std::vector<RecordPtr> spots;
    std::ranges::copy_if(content.records(Spot::kind()), std::back_inserter(spots),
                         [](const RecordPtr& spot) { return is_ranked(*spot); });
    return spots;
}

Angler ranked_angler() {
    return {};
}

CastPlan ranked_plan(const Snapshot& content, const RecordPtr& spot) {
    return CastPlan::of(content, spot, ranked_angler());
}

Playthrough ranked_dive(const Snapshot& content, const RecordPtr& spot, std::uint32_t seed) {
    return {ranked_plan(content, spot), seed};
}

Value inputs_json(const Recording& recording) {
    Value::List lines;
    lines.reserve(recording.inputs.size() + 1);
    for (const auto& input : recording.inputs) {
        lines.emplace_back(line_text(input));
    }
    lines.emplace_back(line_text(CastEnd{recording.ticks, true}));
    return lines;
}

tl::expected<Recording, Message> inputs_from_json(const Value& inputs, std::uint32_t seed) {
    const auto* lines = inputs.list();
    if (lines == nullptr || lines->size() > most_ranked_inputs) {
        return tl::unexpected(
            Message(phrase("The inputs must be a list of at most %1 lines."), {most_ranked_inputs}));
    }
    Recording recording{.seed = seed};
    for (const auto& item : *lines) {
        const auto number = recording.inputs.size() + 1;
        if (item.text() == nullptr) {
            return tl::unexpected(Message(phrase("Input %1 is not a text."), {number}));
        }
        const auto line = parse_line(*item.text());
        if (!line) {
            return tl::unexpected(
                Message(phrase("Input %1, %2, means nothing."), {number, in_quotes(*item.text())}));
        }
        const auto* timed = std::get_if<TimedInput>(&*line);
        const auto* end = number == lines->size() ? std::get_if<CastEnd>(&*line) : nullptr;
        const auto tick = timed != nullptr ? timed->tick : end != nullptr ? end->tick : -1;
        if (tick < recording.ticks) {
            return tl::unexpected(
                Message(phrase("Input %1, %2, is out of place."), {number, in_quotes(*item.text())}));
        }
        recording.ticks = tick;
        if (timed != nullptr) {
            recording.inputs.push_back(*timed);
        }
    }
    return recording;
}

} // namespace creel
