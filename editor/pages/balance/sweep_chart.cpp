#include "editor/pages/balance/sweep_chart.h"

#include "editor/widgets/theme.h"
#include "runtime/language/text.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace creel {

SweepChart::SweepChart(std::function<void(std::size_t)> take) : take_(std::move(take)) {
    setObjectName("sweep_chart");
    setAccessibleName(tr("Sweep"));
    setMinimumSize(420, 240);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
}

void SweepChart::show_points(std::vector<Point> points, std::size_t today, const Target& trial) {
    current_ = points.size() == points_.size() ? current_ : today;
    points_ = std::move(points);
    today_ = today;
    trial_ = trial;
    top_ = is_rate(trial.metric) ? 1 : std::max(1e-3, 1.1 * trial.min.to_double());
    for (const auto& [at, estimate] : points_) {
        top_ = estimate && !is_rate(trial.metric) ? std::max(top_, 1.1 * estimate->high) : top_;
    }
    update();
}

QRectF SweepChart::plot() const {
    const double line = fontMetrics().height();
    return QRectF(rect()).adjusted(4 * line, 2 * line, -2 * line, -2 * line);
}

double SweepChart::y_of(double value) const {
    return plot().bottom() - (plot().height() * std::clamp(value / top_, 0.0, 1.0));
}

QPointF SweepChart::place_of(std::size_t point) const {
    const auto& [at, estimate] = points_.at(point);
    const auto share = (at - points_.front().at) / std::max(1e-9, points_.back().at - points_.front().at);
    return {plot().left() + (share * plot().width()), y_of(estimate.value_or(Estimate()).value)};
}

void SweepChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), palette().base());
    const auto area = plot();
    const double line = fontMetrics().height();
    if (trial_.min > 0_dec || trial_.max != Target::no_max) {
        painter.fillRect(QRectF(QPointF(area.left(), y_of(trial_.max.to_double())),
                                QPointF(area.right(), y_of(trial_.min.to_double()))),
                         with_alpha(success_colour(), 45));
    }
    painter.setPen(muted_colour());
    for (const auto share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        const auto y = y_of(share * top_);
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), with_alpha(muted_colour(), 60));
        painter.drawText(QRectF(0, y - line, area.left() - 10, 2 * line), Qt::AlignRight | Qt::AlignVCenter,
                         to_qt(figure_text(trial_.metric, share * top_)));
    }
    QPolygonF curve;
    auto labelled_to = 0.0;
    for (std::size_t index = 0; index < points_.size(); ++index) {
        const auto place = place_of(index);
        const auto label = QLocale().toString(points_[index].at);
        const auto half = fontMetrics().horizontalAdvance(label) / 2.0;
        if (place.x() - half > labelled_to) {
            painter.setPen(muted_colour());
            painter.drawText(QPointF(place.x() - half, area.bottom() + (1.3 * line)), label);
            labelled_to = place.x() + half + 6;
        }
        if (const auto& estimate = points_[index].estimate) {
            painter.setPen(QPen(series_colour(0), 1.5));
            painter.drawLine(QPointF(place.x(), y_of(estimate->low)),
                             QPointF(place.x(), y_of(estimate->high)));
            painter.setBrush(index == today_ ? palette().text() : series_colour(0));
            painter.drawEllipse(place, index == current_ ? 7 : 4, index == current_ ? 7 : 4);
            curve << place;
        }
    }
    painter.setPen(QPen(series_colour(0), 1.5));
    painter.drawPolyline(curve);
    if (const auto estimate = current_ < points_.size() ? points_[current_].estimate : std::nullopt) {
        painter.setPen(palette().text().color());
        painter.drawText(QRectF(area.left(), 0, area.width(), 2 * line), Qt::AlignCenter,
                         (current_ == today_ ? tr("Today, at %1: %2") : tr("At %1: %2"))
                             .arg(QLocale().toString(points_[current_].at),
                                  to_qt(estimate_text(trial_.metric, *estimate))));
    }
}

void SweepChart::mouseMoveEvent(QMouseEvent* event) {
    const auto distance_to = [&](std::size_t point) {
        return std::abs(place_of(point).x() - event->position().x());
    };
    for (std::size_t index = 0; index < points_.size(); ++index) {
        current_ = distance_to(index) < distance_to(current_) ? index : current_;
    }
    update();
}

void SweepChart::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (event->button() == Qt::LeftButton && !points_.empty()) {
        take_(current_);
    }
}

void SweepChart::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left && current_ > 0) {
        --current_;
    } else if (event->key() == Qt::Key_Right && current_ + 1 < points_.size()) {
        ++current_;
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !points_.empty()) {
        take_(current_);
    } else {
        event->ignore();
    }
    update();
}

} // namespace creel
