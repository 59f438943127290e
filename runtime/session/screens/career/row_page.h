#pragma once

#include "runtime/session/screens/career/rows.h"

namespace creel {

/// A page of rows, and which of them the keys act on.
class RowPage {
public:
    /// The current row is chosen again at the next `follow`.
    void forget() { current_id_.clear(); }
    /// The row that was current stays so. Otherwise the first that can act takes over.
    void follow(const std::vector<MenuRow>& rows);
    std::size_t current() const { return current_; }

    /// Makes the row current.
    Element::Action choosing(const std::vector<MenuRow>& rows, std::size_t index);
    /// The same, and acts if it can.
    Element::Action pressing(const std::vector<MenuRow>& rows, std::size_t index);
    /// It scrolls from the top again when its id changes.
    Element list(std::string id, const Translation& tr, const std::vector<MenuRow>& rows, float width);
    /// Up, Down, Enter, Space and Delete. Left and Right too, for a row with steps.
    void bind_keys(Element& screen, const std::vector<MenuRow>& rows);

private:
    std::size_t current_ = 0;
    std::string current_id_;
};

/// A sheet's title, with the button that closes it.
Element sheet_heading(const Translation& tr, const std::string& title, const Element::Action& close);

} // namespace creel
