#include "runtime/session/input/bindings.h"

#include <algorithm>
#include <set>

namespace creel {

Bindings::Bindings(std::string_view text) {
    std::set<std::string> usual;
    std::set<std::string> pressed;
    while (!text.empty()) {
        const auto pair = text.substr(0, text.find(' '));
        text.remove_prefix(std::min(text.size(), pair.size() + 1));
        if (const auto sign = pair.find('='); sign != std::string_view::npos) {
            moved_.emplace(pair.substr(0, sign), pair.substr(sign + 1));
        }
    }
    for (const auto& [from, to] : moved_) {
        usual.insert(from);
        pressed.insert(to);
    }
    const auto crosses = [](const auto& pair) {
        return pair.first.starts_with(gamepad) != pair.second.starts_with(gamepad);
    };
    if (usual != pressed || std::ranges::any_of(moved_, crosses)) {
        moved_.clear();
    }
}

std::string Bindings::text() const {
    std::string all;
    for (const auto& [usual, pressed] : moved_) {
        all.append(all.empty() ? "" : " ").append(usual).append("=").append(pressed);
    }
    return all;
}

std::string Bindings::key_for(const std::string& usual) const {
    const auto found = moved_.find(usual);
    return found != moved_.end() ? found->second : usual;
}

std::string Bindings::meaning_of(const std::string& pressed) const {
    const auto found = std::ranges::find(moved_, pressed, &decltype(moved_)::value_type::second);
    return found != moved_.end() ? found->first : pressed;
}

void Bindings::bind(const std::string& usual, const std::string& pressed) {
    const auto displaced = meaning_of(pressed);
    moved_[displaced] = key_for(usual);
    moved_[usual] = pressed;
    std::erase_if(moved_, [](const auto& pair) { return pair.first == pair.second; });
}

} // namespace creel
