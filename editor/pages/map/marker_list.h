#pragma once

#include "editor/document/document.h"

#include <QCoreApplication>
#include <QWidget>

class QListWidget;

namespace creel {

class MapCanvas;
struct Marker;

/// The map's markers, and its block points in the order that gear unlocks them.
class MarkerList : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(MarkerList)

public:
    /// Its keys work anywhere in `page`.
    MarkerList(Document& document, MapCanvas& canvas, QWidget& page);

private:
    void refresh();
    void choose(int row);
    /// Null unless a block point is selected.
    const Marker* selected_point() const;
    /// No offset removes it.
    void move_point(std::optional<int> offset);

    Document& document_;
    MapCanvas& canvas_;
    QListWidget* list_;
    QAction* earlier_;
    QAction* later_;
    QAction* remove_;
};

} // namespace creel
