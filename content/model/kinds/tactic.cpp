#include "content/model/kinds/tactic.h"

#include "content/model/kinds/gear.h"
#include "content/model/kinds/tile.h"
#include "content/model/name_of.h"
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
                                      phrase("a second block"),
                                      phrase("the flow"),
                                      phrase("the wear of tiles")};
static_assert(within_sentences.size() == Tactic::choices.size());

constexpr std::size_t block_choice = 1 + all_yanks.size();

constexpr std::size_t types_after(Tactic::Type first, Tactic::Type type) {
    return static_cast<std::size_t>(type) - static_cast<std::size_t>(first);
}

constexpr Tactic::Type type_after(Tactic::Type first, std::size_t count) {
    return static_cast<Tactic::Type>(static_cast<std::size_t>(first) + count);
}

std::size_t choice_index(const Tactic& tactic) {
    if (tactic.type == Tactic::Type::yank_kind) {
        return 1 + static_cast<std::size_t>(tactic.kind);
    }
    return tactic.type == Tactic::Type::yank ? 0
                                             : block_choice + types_after(Tactic::Type::block, tactic.type);
}

} // namespace

std::optional<Tactic> Tactic::parse(std::string_view text) {
    for (std::size_t index = 0; index < prefixes.size(); ++index) {
        if (const auto prefix = prefixes.at(index).text; text.starts_with(prefix)) {
            return Tactic{.type = type_after(Type::gear, index),
                          .id = std::string(text.substr(prefix.size()))};
        }
    }
    const auto index =
        static_cast<std::size_t>(std::ranges::find(choices, text, &Choice::key) - choices.begin());
    if (index == choices.size()) {
        return std::nullopt;
    }
    if (index >= block_choice) {
        return Tactic{.type = type_after(Type::block, index - block_choice)};
    }
    return index == 0 ? Tactic{} : Tactic{.type = Type::yank_kind, .kind = all_yanks.at(index - 1)};
}

std::string Tactic::text() const {
    return type >= Type::gear ? std::string(prefixes.at(types_after(Type::gear, type)).text).append(id)
                              : std::string(choices.at(choice_index(*this)).key);
}

Message::Argument Tactic::name(const Snapshot& content) const {
    if (type < Type::gear) {
        return within_sentences.at(choice_index(*this));
    }
    if (type == Type::switched) {
        return Message(phrase("the switch %1"), {in_quotes(id)});
    }
    const auto own = name_of(content, type == Type::gear ? Gear::kind() : Tile::kind(), id);
    return type == Type::gear ? Message::Argument(own) : Message(phrase("a beat on %1"), {own});
}

} // namespace creel
