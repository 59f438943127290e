#pragma once

#include "editor/pages/map/map_scene.h"

#include <QCoreApplication>
#include <QListWidget>

namespace creel {

/// Edits of a boss to choose from, each with a picture of the map after it.
class MapGallery : public QListWidget {
    Q_DECLARE_TR_FUNCTIONS(MapGallery)

public:
    struct Card {
        Edit edit;
        QString words;
        /// Cells to point out.
        std::vector<Cell> marked;
        /// The highest comes first.
        double rank = 0;
    };

    MapGallery(Snapshot content, RecordKey boss);

    void add(Card card);
    /// Null if none is chosen.
    const Edit* chosen() const;

private:
    Snapshot content_;
    RecordKey boss_;
    std::vector<Card> cards_;
};

} // namespace creel
