#pragma once

#include "editor/document/document.h"
#include "editor/widgets/latest_job.h"
#include "runtime/pipeline/balance/levers.h"
#include "runtime/pipeline/balance/tune.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QProgressBar;
class QPushButton;

namespace creel {

class FigureList;

/// Proposes the fields that move a target most, searches for their values, and makes the change in one step.
class TuneDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(TuneDialog)

public:
    TuneDialog(Document& document, const Figure& target, QWidget* parent);

private:
    void show_levers(const std::vector<Lever>& levers, Metric metric);
    void search_or_stop();
    void show_tuning(const std::vector<Knob>& knobs, const Tuning& tuning);
    void follow_job();

    Document& document_;
    std::vector<Lever> levers_;
    Edit edit_;
    FigureList* fields_;
    FigureList* changes_;
    QProgressBar* bar_;
    QLabel* status_;
    QPushButton* search_;
    QPushButton* apply_ = nullptr;
    QTimer ticker_;
    LatestJob job_;
};

} // namespace creel
