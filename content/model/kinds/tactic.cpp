#include "content/model/kinds/tactic.h"

#include "content/model/kinds/gear.h"
#include "content/model/snapshot.h"

#include <algorithm>

namespace creel {
namespace {

/// In the order of `Tactic::choices`.
constexpr std::array within_sentences{phrase("a yank"),
                                      phrase("a yank toward the angler"),
                                      phrase("a yank toward the centre"),
                                      phrase("a cancel"),
                                      phrase("a yank away from the centre"),
                                      phrase("a combo"),
                                      phrase("a yank away from the angler"),
                                      phrase("a block"),
                                      phrase("a second block")};
static_assert(within_sentences.size() == Tactic::choices.size());

constexpr std::size_t block_choice = 1 + all_yanks.size();

std::size_t choice_index(const Tactic& tactic) {
    if (tactic.type == Tactic::Type::yank_kind) {
        return 1 + static_cast<std::size_t>(tactic.kind);
    }
    return tactic.type == Tactic::Type::yank ? 0
                                             : block_choice + (tactic.type == Tactic::Type::block ? 0 : 1);
}

} // namespace

std::optional<Tactic> Tactic::parse(std::string_view text) {
    if (text.starts_with(gear_prefix)) {
        return Tactic{.type = Type::gear, .gear = std::string(text.substr(gear_prefix.size()))};
    }
    const auto index =
        static_cast<std::size_t>(std::ranges::find(choices, text, &Choice::key) - choices.begin());
    if (index == choices.size()) {
        return std::nullopt;
    }
    if (index >= block_choice) {
        return Tactic{.type = index == block_choice ? Type::block : Type::second_block};
    }
    return index == 0 ? Tactic{} : Tactic{.type = Type::yank_kind, .kind = all_yanks.at(index - 1)};
}

std::string Tactic::text() const {
    return type == Type::gear ? std::string(gear_prefix).append(gear)
                              : std::string(choices.at(choice_index(*this)).key);
}

Message::Argument Tactic::name(const Snapshot& content) const {
    if (type != Type::gear) {
        return within_sentences.at(choice_index(*this));
    }
    const auto record = content.find(Gear::kind(), gear);
    return record ? record->name() : gear;
}

} // namespace creel
