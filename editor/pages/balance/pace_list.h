#pragma once

#include "editor/widgets/figure_list.h"
#include "runtime/pipeline/balance/balance.h"

#include <map>

namespace creel {

/// When careers reach each milestone, with how each time moved since it was last shown.
class PaceList : public FigureList {
    Q_DECLARE_TR_FUNCTIONS(PaceList)

public:
    PaceList();

    void show_pace(const Snapshot& content, const CareerPace& pace);
    void forget() { minutes_.clear(); }

private:
    std::map<QString, Estimate> minutes_;
};

} // namespace creel
