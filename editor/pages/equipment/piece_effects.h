#pragma once

#include "editor/document/document.h"
#include "editor/widgets/figure_list.h"
#include "editor/widgets/latest_job.h"

namespace creel {

/// What one piece of gear does to the average bot's win rate, at each spot where it is meant to be used.
class PieceEffects : public FigureList {
    Q_DECLARE_TR_FUNCTIONS(PieceEffects)

public:
    explicit PieceEffects(Document& document);

    /// It may be null.
    void show_piece(const RecordPtr& piece);

private:
    Document& document_;
    LatestJob job_;
};

} // namespace creel
