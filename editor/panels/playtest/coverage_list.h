#pragma once

#include "editor/document/document.h"

#include <QCoreApplication>
#include <QTreeWidget>

#include <set>

namespace creel {

/// The spots, bosses and quests that no playtest touches.
class CoverageList : public QTreeWidget {
    Q_DECLARE_TR_FUNCTIONS(CoverageList)

public:
    explicit CoverageList(Document& document);

    void show_touched(const std::set<RecordKey>& touched);

private:
    Document& document_;
};

} // namespace creel
