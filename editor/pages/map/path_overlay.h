#pragma once

#include "editor/document/document.h"

#include <QComboBox>
#include <QCoreApplication>

namespace creel {

class MapView;

/// Chooses the fish or the boss whose path is drawn on a map, as it goes when it is left alone.
class PathOverlay : public QComboBox {
    Q_DECLARE_TR_FUNCTIONS(PathOverlay)

public:
    PathOverlay(Document& document, MapView& view);

    void show_map(const RecordPtr& owner);
    /// Chooses this fish or boss, if it is on offer.
    void prefer(const RecordKey& key);

private:
    void redraw();
    std::optional<FightSetup> fight() const;

    Document& document_;
    MapView& view_;
    RecordPtr owner_;
    std::vector<RecordKey> sources_;
    RecordKey chosen_;
};

/// Those that are fought on this record's map.
std::vector<RecordPtr> bosses_on(const Snapshot& content, const RecordPtr& owner);

} // namespace creel
