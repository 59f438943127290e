#pragma once

#include "runtime/session/ranked/ranked_play.h"
#include "runtime/session/screens/context.h"

namespace creel {

/// Asks for the name that the leaderboard shows. It has keys of its own, for a player with only a mouse or a
/// finger.
class NameForm {
public:
    explicit NameForm(RankedPlay& play);

    bool is_open() const { return is_open_; }
    void open();
    /// None while it is closed.
    Element build(const Context& context);

private:
    Element keyboard(const Translation& tr, float key_height);
    void put(const std::string& letters);
    void erase();
    void save();

    RankedPlay& play_;
    bool is_open_ = false;
    bool has_asked_ = false;
    std::string typed_;
    /// Until then the old name is selected, and typing replaces it.
    bool is_touched_ = false;
    bool is_shifted_ = true;
    /// Why the last name was not taken.
    std::optional<Message> refusal_;
    Connection changes_;
};

} // namespace creel
