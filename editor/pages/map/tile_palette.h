#pragma once

#include "editor/document/document.h"

#include <QCoreApplication>
#include <QWidget>

class QListWidget;

namespace creel {

class MapCanvas;

/// The project's tiles, to paint with.
class TilePalette : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TilePalette)

public:
    TilePalette(Document& document, MapCanvas& canvas);

    void refresh();

private:
    void choose(int row);
    void follow_stamp();

    Document& document_;
    MapCanvas& canvas_;
    QListWidget* list_;
    std::vector<RecordPtr> tiles_;
};

/// `Drain 2, snag 3`, or that it is impassable.
QString tile_figures(const Record& tile);

} // namespace creel
