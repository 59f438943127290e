#pragma once

#include "runtime/session/screens/context.h"
#include "runtime/session/screens/free_play/choices.h"

namespace creel {

/// The two menus of free play between casts: the tackle, and the shore.
class ChoiceMenu {
public:
    enum class Page : std::uint8_t { tackle, shore };

    explicit ChoiceMenu(Game& game);

    /// Whether there is anything to pick on it now.
    bool offers(Page page) const;
    bool is_open() const { return page_.has_value(); }
    Element::Action opening(Page page);
    /// Binds the keys that open the pages.
    void bind_keys(Element& screen);
    /// None while it is closed.
    Element build(const Context& context);

private:
    Element choice_row(const Translation& tr, const ChoiceRow& choice, std::size_t index);
    Element::Action turning(const ChoiceRow& choice, std::size_t index, int direction);
    Element::Action acting(const ChoiceRow& choice, std::size_t index);

    Game& game_;
    std::optional<Page> page_;
    std::size_t current_ = 0;
    ShoreVisit visit_;
    Connection changes_;
};

} // namespace creel
