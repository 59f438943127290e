#pragma once

#include <map>
#include <string>

namespace creel {

/// Where a player has moved keys and a gamepad's buttons. Two always change places, so none is ever lost.
class Bindings {
public:
    /// Stands before the name of a gamepad's button.
    // Not translated: a part of a stored name.
    static constexpr std::string_view gamepad = "Pad";

    /// As `Settings::bindings` has them. A text that would lose a key moves none.
    explicit Bindings(std::string_view text);

    std::string text() const;
    /// The key that does what this one usually does.
    std::string key_for(const std::string& usual) const;
    /// The usual key for what this one does.
    std::string meaning_of(const std::string& pressed) const;
    void bind(const std::string& usual, const std::string& pressed);

private:
    /// By the usual key.
    std::map<std::string, std::string> moved_;
};

} // namespace creel
