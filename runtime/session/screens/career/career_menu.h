#pragma once

#include "runtime/session/screens/career/rows.h"

namespace creel {

/// A career's screen between casts: a page of rows, with the angler's figures and the latest news.
class CareerMenu {
public:
    explicit CareerMenu(CareerPlay& play);

    Element build(const Context& context);

private:
    void follow_career();
    void turn_to(MenuPage page);
    void choose_current(const std::vector<MenuRow>& rows);

    Element::Action pressing(const std::vector<MenuRow>& rows, std::size_t index);
    Element page_panel(const Context& context, const std::vector<MenuRow>& rows, float width);
    Element tabs(const Translation& tr);
    void bind_keys(Element& screen, const std::vector<MenuRow>& rows);
    std::size_t current_tab() const;

    CareerPlay& play_;
    MenuPage page_ = MenuPage::here;
    /// Where the angler was when the page was turned to.
    std::string place_;
    std::size_t current_ = 0;
    std::string current_id_;
    /// Whether the career has changed since the current row was chosen.
    bool is_current_stale_ = true;
    Connection changes_;
};

} // namespace creel
