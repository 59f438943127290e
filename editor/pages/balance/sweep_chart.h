#pragma once

#include "runtime/pipeline/balance/figures.h"

#include <QCoreApplication>
#include <QWidget>

namespace creel {

/// A figure against the values of one number, with its intervals and its target's bounds. A click, or the
/// arrow keys and Enter, take a point.
class SweepChart : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SweepChart)

public:
    struct Point {
        /// As the designer reads it.
        double at = 0;
        /// None until it is measured, or if it cannot be.
        std::optional<Estimate> estimate;
    };

    explicit SweepChart(std::function<void(std::size_t)> take);

    void show_points(std::vector<Point> points, std::size_t today, const Target& trial);
    QPointF place_of(std::size_t point) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF plot() const;
    double y_of(double value) const;

    std::function<void(std::size_t)> take_;
    std::vector<Point> points_;
    Target trial_;
    double top_ = 1;
    std::size_t today_ = 0;
    std::size_t current_ = 0;
};

} // namespace creel
