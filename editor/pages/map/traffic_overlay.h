#pragma once

#include "editor/document/document.h"
#include "editor/widgets/latest_job.h"

#include <QCheckBox>
#include <QCoreApplication>

namespace creel {

class MapView;

/// Shades a map by how many of the average bot's beats end on each cell.
class TrafficOverlay : public QCheckBox {
    Q_DECLARE_TR_FUNCTIONS(TrafficOverlay)

public:
    TrafficOverlay(Document& document, MapView& view);

    /// A spot is played with its tier's gear, and a boss with its loadout.
    void show_map(const RecordPtr& owner);

private:
    Document& document_;
    MapView& view_;
    RecordPtr owner_;
    LatestJob job_;
};

} // namespace creel
