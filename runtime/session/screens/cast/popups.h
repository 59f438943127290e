#pragma once

#include "runtime/session/screens/context.h"

namespace creel {

/// A few words that float up from a hit or a catch.
class Popups {
public:
    void react(const Context& context, const Event& event);
    void advance(double seconds);
    void clear() { shown_.clear(); }

    Element build(const Context& context) const;

private:
    struct Popup {
        std::string words;
        Colour colour;
        /// In the window's pixels.
        Vec2 place;
        bool is_grand = false;
        int number = 0;
        /// From its place, to keep it clear of others.
        Vec2 shift;
        /// From 0 to 1.
        float age = 0;
    };

    void react_in_dive(const Context& context, const Event& event);
    void react_in_fight(const Context& context, const Event& event, const FightProgress& fight_progress);
    void react_to_change(const Context& context, const Event& event, Vec2 place);
    void react_in_duel(const Context& context, const Event& event, const DuelProgress& duel_progress);
    void pop(std::string words, Colour colour, Vec2 place, bool is_grand = false);

    /// Above those of the same moment, since one beat may bring several.
    void pop_above(std::string words, Colour colour, Vec2 place, bool is_grand = false);

    std::vector<Popup> shown_;
    int made_ = 0;
};

} // namespace creel
