#pragma once

#include "editor/document/document.h"

#include <QWidget>

namespace creel {

/// What the preview makes of a selected fish.
enum class Backdrop : std::uint8_t { close_up, water, map };

/// One tab in the middle of the window. `page_tabs.cpp` lists them.
class Page : public QWidget {
public:
    virtual QString title() const = 0;
    virtual std::string_view icon_name() const = 0;
    /// Whether this is the page to open for a selection.
    virtual bool suits(const Selection& selection) const = 0;
    /// Whether the page, being open, can stay so.
    virtual bool keeps(const Selection& selection) const { return suits(selection); }
    /// Whether no other page, nor the inspector, can edit the selected field.
    virtual bool alone_edits(const Selection& /*selection*/) const { return false; }
    /// Asked when no page suits a selection: whether this one has changed what it shows, so that it does.
    virtual bool turn_to(const Selection& /*selection*/) { return false; }
    /// What to select when the page is opened on a selection that it does not keep.
    virtual Selection home() const = 0;
    virtual Backdrop backdrop() const { return Backdrop::close_up; }
    /// Gives the selected field the focus, if the page has an editor for it. Otherwise the inspector does.
    virtual bool point_at_selected_field() { return false; }
};

} // namespace creel
