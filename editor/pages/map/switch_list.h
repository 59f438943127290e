#pragma once

#include "content/check/fights.h"
#include "editor/document/document.h"

#include <QCoreApplication>
#include <QWidget>

class QListWidget;

namespace creel {

class MapView;

/// The switches that bear on a map. The view shows the map as it is under those that are ticked.
class SwitchList : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SwitchList)

public:
    SwitchList(Document& document, MapView& view);

    /// With the switches of the boss's fish too. Either may be null.
    void show_map(const RecordPtr& owner, const RecordPtr& boss);

private:
    void preview();
    void edit();

    Document& document_;
    MapView& view_;
    QListWidget* list_;
    QAction* edit_;
    QAction* add_;
    RecordPtr owner_;
    std::vector<ListedSwitch> switches_;
};

} // namespace creel
