#include "runtime/replay/walkthrough_lines.h"

#include "content/model/former_ids.h"
#include "content/model/kinds/playtest.h"
#include "runtime/analysis/career/input_words.h"
#include "runtime/replay/input_lines.h"
#include "runtime/replay/saved_values.h"

#include <fmt/core.h>

#include <charconv>
#include <limits>

namespace creel {
namespace {

constexpr std::string_view luck_word = "luck ";
/// A cast that was played out is played out again, however long it now takes.
constexpr int to_its_end = std::numeric_limits<int>::max();

std::string luck_line(const ChosenLuck& luck) {
    auto line = fmt::format("{}{:x}", luck_word, luck.seed);
    for (const auto& [state, output] : luck.outputs) {
        line += fmt::format(" {:x}={:x}", state, output);
    }
    return line;
}

/// Null unless the text is just what `luck_line` would write.
ChosenLuckPtr parse_luck(const std::string& line) {
    auto rest = std::string_view(line).substr(luck_word.size());
    const auto next_number = [&rest] {
        std::uint32_t number = 0;
        std::from_chars(std::to_address(rest.begin()), std::to_address(rest.end()), number, 16);
        rest.remove_prefix(std::min(rest.size(), std::min(rest.find_first_of(" ="), rest.size()) + 1));
        return number;
    };
    ChosenLuck luck{next_number()};
    while (!rest.empty()) {
        const auto state = next_number();
        luck.outputs[state] = next_number();
    }
    return luck_line(luck) == line ? std::make_shared<const ChosenLuck>(std::move(luck)) : nullptr;
}

bool is_a_new_game(const Snapshot& shipped, Career career) {
    CareerLog log;
    adapt(shipped, career, log);
    career.turn_based = false;
    return career == start_career(shipped, career.seed, log);
}

} // namespace

std::vector<std::string> walkthrough_lines(std::span<const CareerInput> inputs) {
    std::vector<std::string> lines;
    for (const auto& [type, id, recording, luck] : inputs) {
        if (luck) {
            lines.push_back(luck_line(*luck));
        }
        lines.push_back(line_text(CareerInput{type, id}));
        if (type != CareerInput::Type::cast) {
            continue;
        }
        for (const auto& timed : recording.inputs) {
            lines.push_back(line_text(timed));
        }
        const auto last = recording.inputs.empty() ? 0 : recording.inputs.back().tick;
        lines.push_back(line_text(recording.ticks == to_its_end ? CastEnd{last, true}
                                                                : CastEnd{recording.ticks, luck != nullptr}));
    }
    return lines;
}

tl::expected<std::vector<CareerInput>, std::size_t> walkthrough_inputs(std::span<const std::string> lines) {
    std::vector<CareerInput> inputs;
    ChosenLuckPtr luck;
    bool is_in_a_cast = false;
    for (std::size_t position = 0; position < lines.size(); ++position) {
        if (lines[position].starts_with(luck_word) && !luck && !is_in_a_cast) {
            luck = parse_luck(lines[position]);
            if (luck) {
                continue;
            }
        }
        const auto line = parse_line(lines[position]);
        if (!line || std::holds_alternative<CareerInput>(*line) == is_in_a_cast) {
            return tl::unexpected(position);
        }
        if (const auto* input = std::get_if<CareerInput>(&*line)) {
            inputs.emplace_back(*input).chosen_luck = std::exchange(luck, nullptr);
            is_in_a_cast = input->type == CareerInput::Type::cast;
        } else if (const auto* end = std::get_if<CastEnd>(&*line)) {
            inputs.back().recording.ticks = end->is_played_out ? to_its_end : end->tick;
            is_in_a_cast = false;
        } else {
            inputs.back().recording.inputs.push_back(std::get<TimedInput>(*line));
        }
    }
    if (luck || is_in_a_cast) {
        return tl::unexpected(lines.size() - 1);
    }
    return inputs;
}

std::vector<Walkthrough> playtests_from_the_start(const Snapshot& content, const Snapshot& shipped) {
    std::vector<Walkthrough> found;
    const FormerIds renames(shipped);
    for (const auto& record : content.records(Playtest::kind())) {
        const auto& playtest = record->as<Playtest>();
        const auto start = read_sparse_career(playtest.career);
        auto inputs = walkthrough_inputs(playtest.inputs);
        if (record->is_draft() || playtest.career.is_null() || !playtest.fish.empty() || !start || !inputs ||
            !is_a_new_game(shipped, *start) || std::ranges::any_of(*inputs, [](const CareerInput& input) {
                return input.chosen_luck != nullptr;
            })) {
            continue;
        }
        for (auto& input : *inputs) {
            const auto* kind = kind_named_by(input.type);
            input.id = kind != nullptr ? renames.current(*kind, input.id) : input.id;
        }
        if (start->turn_based) {
            inputs->insert(inputs->begin(), {CareerInput::Type::play_in_turns});
        }
        found.push_back(play_again(shipped, start->seed, *inputs).walkthrough);
    }
    return found;
}

} // namespace creel
