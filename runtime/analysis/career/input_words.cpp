#include "runtime/analysis/career/input_words.h"

#include "content/model/name_of.h"

#include <array>

namespace creel {
namespace {

struct InputWording {
    std::string_view kind;
    Phrase words;
};

/// In the order of their enum.
constexpr std::array<InputWording, 18> input_wordings{{{"places", phrase("Travel to %1")},
                                                       {"spots", phrase("Cast at %1")},
                                                       {"", phrase("Sell the catch")},
                                                       {"gear", phrase("Buy %1")},
                                                       {"baits", phrase("Buy %1")},
                                                       {"gear", phrase("Carry %1")},
                                                       {"gear", phrase("Put away %1")},
                                                       {"baits", phrase("Bait the hook with %1")},
                                                       {"baits", phrase("Throw away %1")},
                                                       {"", phrase("Train a level of skill")},
                                                       {"quests", phrase("Accept “%1”")},
                                                       {"quests", phrase("Hand in “%1”")},
                                                       {"bait_tables", phrase("Search %1")},
                                                       {"rivals", phrase("Challenge %1")},
                                                       {"", phrase("Sleep")},
                                                       {"", phrase("Change the size limit")},
                                                       {"", phrase("Fight in turns")},
                                                       {"", phrase("Fight in real time")}}};
static_assert(input_wordings.size() == static_cast<std::size_t>(CareerInput::Type::play_in_real_time) + 1);

} // namespace

const Kind* kind_named_by(CareerInput::Type type) {
    return find_kind(input_wordings.at(static_cast<std::size_t>(type)).kind);
}

Message input_words(const Snapshot& content, const CareerInput& input) {
    if (input.type == CareerInput::Type::hook && input.id.empty()) {
        return phrase("Leave the hook bare");
    }
    const auto* kind = kind_named_by(input.type);
    return {input_wordings.at(static_cast<std::size_t>(input.type)).words,
            {kind != nullptr ? name_of(content, *kind, input.id) : input.id}};
}

} // namespace creel
