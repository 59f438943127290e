#pragma once

#include "runtime/session/screens/career/row_page.h"

namespace creel {

/// The player's own settings, and the list of keys, over any screen.
class OptionsMenu {
public:
    void open();
    bool is_open() const { return page_.has_value(); }
    /// Takes a key, or a gamepad's button after `Bindings::gamepad`, if one is being asked for.
    bool take_binding(Preferences& preferences, const std::string& pressed);

    /// None while it is closed.
    Element build(const Context& context);

private:
    enum class Page : std::uint8_t { comfort, keys };

    void turn_to(std::optional<Page> page);
    void add_comfort_rows(RowList& list);
    void add_key_rows(RowList& list);

    std::optional<Page> page_;
    RowPage rows_;
    /// The usual name of the key that is being moved.
    std::string binding_;
};

/// A key's name as a player reads it, after any rebinding.
std::string key_words(const Context& context, const std::string& usual);

} // namespace creel
