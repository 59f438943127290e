#pragma once

#include "content/model/json/path.h"

namespace creel {

/// A path kept on the stack, which costs nothing until it is needed.
struct PathStack {
    const PathStack* parent = nullptr;
    std::variant<std::string_view, std::size_t> step;

    Path path() const { return Path(steps(0)); }

private:
    std::vector<Path::Step> steps(std::size_t more) const {
        if (parent == nullptr) {
            std::vector<Path::Step> none;
            none.reserve(more);
            return none;
        }
        auto all = parent->steps(more + 1);
        if (const auto* key = std::get_if<std::string_view>(&step)) {
            all.emplace_back(std::in_place_type<std::string>, *key);
        } else {
            all.emplace_back(std::get<std::size_t>(step));
        }
        return all;
    }
};

} // namespace creel
