#pragma once

#include "editor/document/document.h"
#include "editor/widgets/figure_list.h"

class QComboBox;

namespace creel {

class Histogram;

/// One trial's figures, histogram and catch shares, each beside the last run's, and the spot's targets.
class SpotResults : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SpotResults)

public:
    struct Outcome {
        RecordPtr spot;
        Trial trial;
        Totals totals;
        /// One for each of the spot's. None for one that cannot be played.
        std::vector<std::optional<Totals>> targets;
    };

    /// `take_up` is given the trial of a target that is clicked.
    SpotResults(Document& document, std::function<void(const Trial&)> take_up);

    void show_outcome(Outcome outcome);

private:
    void show_histogram();
    void show_shares();
    void show_targets();
    void add_target();

    Document& document_;
    FigureList* figures_;
    FigureList* shares_;
    FigureList* targets_;
    QComboBox* spreads_;
    Histogram* histogram_;
    Outcome now_;
    /// The last at the same spot that came out otherwise.
    std::optional<Totals> before_;
};

} // namespace creel
