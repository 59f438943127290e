#pragma once

#include "content/model/kinds/when.h"
#include "editor/document/document.h"

#include <QToolButton>

namespace creel {

/// Picks an hour, a season and weather from a menu. It shows only where some fish could care.
class WhenButton : public QToolButton {
public:
    WhenButton(const Document& document, std::function<void(const When&)> choose);

    const When& when() const { return when_; }
    void show_when(const When& when);
    /// Whether the project has seasons, weather, or a fish with hours.
    static bool matters_in(const Snapshot& content);

private:
    void fill_menu();
    void add_choice(QMenu& submenu, const QString& label, const When& result);

    const Document& document_;
    std::function<void(const When&)> choose_;
    When when_;
};

} // namespace creel
