#include "runtime/replay/input_lines.h"

#include "content/model/kinds/yank.h"

#include <algorithm>
#include <charconv>

namespace creel {
namespace {

/// In the order of their enum.
constexpr std::array<std::string_view, 18> errands{
    "travel",  "cast",      "sell",    "buy_gear", "buy_bait",      "equip",
    "unequip", "hook",      "discard", "train",    "accept",        "hand_in",
    "search",  "challenge", "sleep",   "cap_size", "play_in_turns", "play_in_real_time"};
static_assert(errands.size() == static_cast<std::size_t>(CareerInput::Type::play_in_real_time) + 1);

constexpr std::array<std::string_view, 3> devices{" by key", " by pointer", " by dpad"};

std::string joined(std::string_view first, std::string_view second) {
    return std::string(first).append(" ").append(second);
}

std::string action_text(const Action& action) {
    switch (action.type) {
    case Action::Type::yank:
        return joined("yank", choice_of(action.first).key);
    case Action::Type::combo:
        return joined(joined("combo", choice_of(action.first).key), choice_of(action.second).key);
    case Action::Type::block:
        return joined("block", std::to_string(action.point + 1));
    default:
        return "wait";
    }
}

std::string move_text(const Move& move) {
    if (move.type == Move::Type::item) {
        return joined("item", std::to_string(move.duel_condition + 1));
    }
    return move.type == Move::Type::strike ? "strike" : "flee";
}

std::string input_text(const Input& input) {
    const auto usual = input.type == Input::Type::aim ? Device::pointer : Device::key;
    const std::string device(input.device == usual ? "" : devices.at(static_cast<std::size_t>(input.device)));
    switch (input.type) {
    case Input::Type::steer:
        return joined("steer", input.value < 0 ? "left" : input.value > 0 ? "right" : "none") + device;
    case Input::Type::aim:
        return joined("aim", std::to_string(input.value)) + device;
    case Input::Type::act:
        return action_text(Action::from_code(input.value).value_or(Action())) + device;
    default:
        return move_text(Move::from_code(input.value)) + device;
    }
}

int number_at(std::string_view text) {
    int number = 0;
    std::from_chars(std::to_address(text.begin()), std::to_address(text.end()), number);
    return number;
}

/// Every input that could be written with this number in it.
std::vector<Input> inputs_with(int number) {
    std::vector inputs{Input::aim(number),
                       Input::steer(-1),
                       Input::steer(0),
                       Input::steer(1),
                       Input::act(Action::wait().code()),
                       Input::move(Move{Move::Type::strike}.code()),
                       Input::move(Move{Move::Type::flee}.code())};
    if (number >= 1 && number <= UINT8_MAX) {
        const auto position = static_cast<std::size_t>(number - 1);
        inputs.insert(inputs.end(), {Input::act(Action::block(position).code()),
                                     Input::move(Move{Move::Type::item, position}.code())});
    }
    for (const auto first : all_yanks) {
        inputs.push_back(Input::act(Action::yank(first).code()));
        for (const auto second : all_yanks) {
            inputs.push_back(Input::act(Action::combo(first, second).code()));
        }
    }
    return inputs;
}

std::optional<InputLine> parse_timed(const std::string& text, std::string_view rest) {
    const auto tick = number_at(text);
    if (rest == "end" || rest == "stop") {
        return CastEnd{tick, rest == "end"};
    }
    const auto device =
        std::ranges::find_if(devices, [rest](std::string_view words) { return rest.ends_with(words); });
    for (auto input : inputs_with(number_at(rest.substr(rest.find(' ') + 1)))) {
        input.device = device == devices.end() ? input.device : static_cast<Device>(device - devices.begin());
        if (input_text(input) == rest) {
            return TimedInput{tick, input};
        }
    }
    return std::nullopt;
}

} // namespace

std::string line_text(const InputLine& line) {
    if (const auto* timed = std::get_if<TimedInput>(&line)) {
        return joined(std::to_string(timed->tick), input_text(timed->input));
    }
    if (const auto* end = std::get_if<CastEnd>(&line)) {
        return joined(std::to_string(end->tick), end->is_played_out ? "end" : "stop");
    }
    const auto& input = std::get<CareerInput>(line);
    const auto word = errands.at(static_cast<std::size_t>(input.type));
    return input.id.empty() ? std::string(word) : joined(word, input.id);
}

std::optional<InputLine> parse_line(const std::string& text) {
    const auto space = std::min(text.find(' '), text.size());
    const auto rest = text.substr(std::min(space + 1, text.size()));
    const auto errand = std::ranges::find(errands, std::string_view(text).substr(0, space));
    const auto line = errand != errands.end()
                          ? CareerInput{static_cast<CareerInput::Type>(errand - errands.begin()), rest}
                          : parse_timed(text, rest);
    return line && !text.starts_with('-') && line_text(*line) == text ? line : std::nullopt;
}

} // namespace creel
