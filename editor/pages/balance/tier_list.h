#pragma once

#include "editor/widgets/figure_list.h"
#include "runtime/pipeline/balance/balance.h"

namespace creel {

/// Each tier's gear against each tier's fish, with how each share moved since it was last shown.
class TierList : public FigureList {
    Q_DECLARE_TR_FUNCTIONS(TierList)

public:
    TierList();

    void show_grid(const TierGrid& grid);
    void forget() { grid_.clear(); }

private:
    TierGrid grid_;
};

} // namespace creel
