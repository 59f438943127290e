#pragma once

#include <cstdint>
#include <map>
#include <memory>

namespace creel::api {

/// Numbers things that never change. An address would not do, since a new thing may get that of an old one.
class StableIds {
public:
    std::uint32_t of(const std::shared_ptr<const void>& thing) {
        const auto [known, is_new] = ids_.try_emplace(thing, last_ + 1);
        last_ += is_new ? 1 : 0;
        return known->second;
    }

    void forget_the_dead() {
        std::erase_if(ids_, [](const auto& entry) { return entry.first.expired(); });
    }

private:
    std::map<std::weak_ptr<const void>, std::uint32_t, std::owner_less<std::weak_ptr<const void>>> ids_;
    std::uint32_t last_ = 0;
};

} // namespace creel::api
