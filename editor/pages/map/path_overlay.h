#pragma once

#include "editor/document/document.h"

#include <QComboBox>
#include <QCoreApplication>

namespace creel {

class MapView;

/// Chooses whose path is drawn on a map: a fish's when it is left alone, or a boss's under the best play.
class PathOverlay : public QComboBox {
    Q_DECLARE_TR_FUNCTIONS(PathOverlay)

public:
    PathOverlay(Document& document, MapView& view);

    void show_map(const RecordPtr& owner);
    /// Chooses this fish or boss, if it is on offer.
    void prefer(const RecordKey& key);
    /// The boss whose line is wanted, if any.
    RecordKey wanted_boss() const;

private:
    struct Source {
        RecordKey record;
        bool best_play = false;

        bool operator==(const Source&) const = default;
    };

    void redraw();
    Line path() const;

    Document& document_;
    MapView& view_;
    RecordPtr owner_;
    std::vector<Source> sources_;
    Source chosen_;
};

/// Those that are fought on this record's map.
std::vector<RecordPtr> bosses_on(const Snapshot& content, const RecordPtr& owner);

} // namespace creel
