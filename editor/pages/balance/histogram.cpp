#include "editor/pages/balance/histogram.h"

#include "editor/widgets/theme.h"

#include <QLocale>
#include <QPainter>

#include <algorithm>

namespace creel {
namespace {

constexpr std::int64_t most_bins = 30;

/// The least of 1, 2, 5, 10… that is at least this.
std::int64_t round_step(std::int64_t least) {
    for (std::int64_t power = 1;; power *= 10) {
        for (const auto step : {power, 2 * power, 5 * power}) {
            if (step >= least) {
                return step;
            }
        }
    }
}

std::vector<double> shares_of(const Spread& spread, std::int64_t step, std::int64_t bins) {
    std::vector<double> shares(static_cast<std::size_t>(bins));
    const auto size = static_cast<double>(spread.size());
    for (const auto& [figure, count] : spread.counts) {
        shares[static_cast<std::size_t>(figure / step)] += static_cast<double>(count) / size;
    }
    return shares;
}

std::int64_t greatest(const Spread& spread) {
    return spread.counts.empty() ? 0 : spread.counts.rbegin()->first;
}

} // namespace

Histogram::Histogram() {
    setObjectName("histogram");
    setAccessibleName(tr("Histogram"));
    setMinimumSize(200, 110);
}

void Histogram::show_spread(Spread now, Spread before, double divisor) {
    now_ = std::move(now);
    before_ = std::move(before);
    divisor_ = divisor;
    update();
}

void Histogram::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setPen(muted_colour());
    if (now_.counts.empty()) {
        painter.drawText(rect(), Qt::AlignCenter, tr("Nothing of this kind came up."));
        return;
    }
    const auto top = std::max(greatest(now_), greatest(before_));
    const auto step = round_step((top / most_bins) + 1);
    const auto bins = (top / step) + 1;
    const auto shares = shares_of(now_, step, bins);
    const auto earlier = shares_of(before_, step, bins);
    const auto peak = std::max(std::ranges::max(shares), std::ranges::max(earlier));

    const double line = fontMetrics().height();
    const auto plot = QRectF(rect()).adjusted(2.6 * line, line, -line, -1.5 * line);
    const auto bin_width = plot.width() / static_cast<double>(bins);
    const auto y_of = [&](double share) { return plot.bottom() - (plot.height() * share / peak); };
    for (const auto share : {0.0, peak / 2, peak}) {
        painter.fillRect(QRectF(plot.left(), y_of(share), plot.width(), 1), with_alpha(muted_colour(), 70));
        painter.drawText(QRectF(0, y_of(share) - line, plot.left() - 5, 2 * line),
                         Qt::AlignRight | Qt::AlignVCenter, QLocale().toString(100 * share, 'f', 0) + '%');
    }
    const auto labelled = round_step(static_cast<std::int64_t>(3 * line / bin_width) + 1);
    QPolygonF outline;
    for (std::size_t bin = 0; bin < shares.size(); ++bin) {
        const auto index = static_cast<std::int64_t>(bin);
        const auto left = plot.left() + (bin_width * static_cast<double>(bin));
        painter.fillRect(
            QRectF(QPointF(left + 1, y_of(shares[bin])), QPointF(left + bin_width - 1, plot.bottom())),
            series_colour(0));
        outline << QPointF(left, y_of(earlier[bin])) << QPointF(left + bin_width, y_of(earlier[bin]));
        if (index % labelled == 0) {
            painter.drawText(QRectF(left + (step == 1 ? bin_width / 2 : 0) - (2 * line), plot.bottom() + 2,
                                    4 * line, line),
                             Qt::AlignCenter,
                             QLocale().toString(static_cast<double>(index * step) / divisor_));
        }
    }
    if (!before_.counts.empty() && before_ != now_) {
        painter.setPen(QPen(severity_colour(Severity::warning), 1.5));
        painter.drawPolyline(outline);
        painter.drawText(rect().adjusted(0, 1, -6, 0), Qt::AlignRight | Qt::AlignTop, tr("— the last run"));
    }
}

} // namespace creel
