#pragma once

#include "editor/document/document.h"

#include <QWidget>

namespace creel {

/// One tab in the middle of the window. `page_tabs.cpp` lists them.
class Page : public QWidget {
public:
    virtual QString title() const = 0;
    virtual std::string_view icon_name() const = 0;
    /// Whether the page can stay open when this is selected.
    virtual bool suits(const Selection& selection) const = 0;
    /// Asked when no page suits a selection: whether this one has changed what it shows, so that it does.
    virtual bool turn_to(const Selection& /*selection*/) { return false; }
    /// What to select when the page is opened on a selection that it does not suit.
    virtual Selection home() const = 0;
    /// Whether the preview shows a selected fish in the spot's water, instead of close up.
    virtual bool shows_spot() const { return false; }
    /// Gives the selected field the focus, if the page has an editor for it. Otherwise the inspector does.
    virtual bool point_at_selected_field() { return false; }
};

} // namespace creel
