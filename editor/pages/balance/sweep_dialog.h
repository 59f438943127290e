#pragma once

#include "editor/document/document.h"
#include "editor/pages/balance/sweep_chart.h"
#include "editor/widgets/latest_job.h"
#include "runtime/pipeline/balance/knobs.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QLabel;

namespace creel {

/// Charts a figure across the values of one number, and writes the value that is picked.
class SweepDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(SweepDialog)

public:
    SweepDialog(Document& document, const Knob& knob, QWidget* parent);

private:
    void start();
    void measure(std::size_t point);

    Document& document_;
    Knob knob_;
    /// From the file's unit to the one that is shown.
    double factor_ = 1;
    std::vector<Figure> figures_;
    QComboBox* figure_;
    QDoubleSpinBox* from_;
    QDoubleSpinBox* to_;
    SweepChart* chart_;
    QLabel* status_;
    std::vector<Decimal> values_;
    std::vector<SweepChart::Point> points_;
    LatestJob job_;
};

} // namespace creel
