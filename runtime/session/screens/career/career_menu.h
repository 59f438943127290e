#pragma once

#include "runtime/session/screens/career/row_page.h"

namespace creel {

/// A career's screen between casts: the title, the place with its stations, and a sheet of rows over it.
class CareerMenu {
public:
    explicit CareerMenu(CareerPlay& play);

    Element build(const Context& context);
    /// The station whose sheet is open, if any.
    std::optional<Station> station() const;

private:
    void follow_career();
    void turn_to(MenuPage page);

    Element sheet_screen(const Context& context, const RowList& list);
    Element tabs(const Context& context);
    void bind_page_keys(Element& screen);
    std::size_t current_tab() const;

    CareerPlay& play_;
    MenuPage page_ = MenuPage::here;
    /// Where the angler was when the page was turned to.
    std::string place_;
    RowPage rows_;
    Connection changes_;
};

} // namespace creel
