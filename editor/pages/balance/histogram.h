#pragma once

#include "runtime/analysis/bots/totals.h"

#include <QCoreApplication>
#include <QWidget>

namespace creel {

/// How often each figure came, with the last run as an outline.
class Histogram : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Histogram)

public:
    Histogram();

    /// Figures are shown in units of `divisor`.
    void show_spread(Spread now, Spread before, double divisor);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Spread now_;
    Spread before_;
    double divisor_ = 1;
};

} // namespace creel
