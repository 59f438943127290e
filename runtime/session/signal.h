#pragma once

#include <functional>
#include <memory>
#include <vector>

namespace creel {

/// Keeps a listener connected while it lives. It may outlive the signal.
using Connection = std::shared_ptr<const void>;

/// Calls its listeners, in the order in which they came.
template <class... Arguments>
class Signal {
public:
    using Listener = std::function<void(Arguments...)>;

    [[nodiscard]] Connection connect(Listener listener) {
        std::erase_if(listeners_, [](const auto& known) { return known.expired(); });
        auto kept = std::make_shared<const Listener>(std::move(listener));
        listeners_.emplace_back(kept);
        return kept;
    }

    void disconnect_all() { listeners_.clear(); }

    void operator()(Arguments... arguments) const {
        // A copy, since a listener may connect another.
        for (const auto& known : std::vector(listeners_)) {
            if (const auto listener = known.lock()) {
                (*listener)(arguments...);
            }
        }
    }

private:
    std::vector<std::weak_ptr<const Listener>> listeners_;
};

} // namespace creel
