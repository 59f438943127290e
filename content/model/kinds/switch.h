#pragma once

#include "content/model/kinds/temper.h"
#include "content/model/schema/overrides.h"

#include <map>

namespace creel {

/// What a switch counts, and how far.
struct Trigger {
    enum class Event : std::uint8_t { beat, tile, ram, yank };

    Event event = Event::beat;
    int count = 1;
    std::string tile;

    static const Table& table();
};

/// A change to the map or to the fish that comes and goes during a fight: a tide, a gate, a stun or a rage.
struct Switch {
    std::string id;
    std::string name;
    std::string text;
    bool starts_on = false;
    std::optional<Trigger> on;
    std::optional<Trigger> off;
    /// The tile that is shown in place of each of these.
    std::map<std::string, std::string> swaps;
    Overrides<Temper> temper;

    static const Table& table();

    /// Its name, or else one that is made of its id.
    std::string shown_name() const;
};

} // namespace creel
