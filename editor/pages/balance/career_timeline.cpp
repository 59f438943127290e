#include "editor/pages/balance/career_timeline.h"

#include "content/model/kinds/spot.h"
#include "editor/document/field_text.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace creel {

CareerTimeline::CareerTimeline() {
    setObjectName("career_timeline");
    setAccessibleName(tr("What the bot did"));
}

void CareerTimeline::show_career(const Snapshot& content, const CareerReport& career) {
    lanes_ = {tr("Milestones")};
    spans_.clear();
    minutes_ = std::max(1.0, career.minutes);
    std::map<std::string, int> lanes;
    QStringList told;
    for (std::size_t next = 1; const auto& [spot, minutes, casts] : career.stints) {
        const auto [lane, is_new] = lanes.try_emplace(spot, static_cast<int>(lanes_.size()));
        if (is_new) {
            lanes_ << shown_name(content, Spot::kind(), spot);
        }
        told << translated(phrase("Minute %1: %2 (cast|casts) at %3"), qRound(minutes), casts,
                           lanes_[lane->second].toStdString());
        spans_.push_back({lane->second, minutes,
                          next < career.stints.size() ? career.stints[next].minutes : minutes_, told.back()});
        ++next;
    }
    for (const auto& milestone : career.milestones) {
        told << tr("Minute %1: %2")
                    .arg(qRound(milestone.minutes))
                    .arg(translated(milestone_words(content, milestone)));
        spans_.push_back({0, milestone.minutes, milestone.minutes, told.back(),
                          milestone.type == Milestone::Type::tier
                              ? translated(milestone_words(content, milestone))
                              : QString()});
    }
    setAccessibleDescription(told.join('\n'));
    setMinimumHeight((static_cast<int>(lanes_.size()) + 2) * fontMetrics().height());
    update();
}

QRectF CareerTimeline::plot() const {
    const double line = fontMetrics().height();
    return QRectF(rect()).adjusted(7 * line, 1.2 * line, -0.5 * line, -2);
}

QRectF CareerTimeline::place_of(const Span& span) const {
    const auto area = plot();
    const auto lane = area.height() / static_cast<double>(lanes_.size());
    return {area.left() + (area.width() * span.from / minutes_), area.top() + (lane * span.lane) + 1,
            std::max(2.0, area.width() * (span.to - span.from) / minutes_), lane - 2};
}

bool CareerTimeline::event(QEvent* event) {
    if (const auto* help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr) {
        QStringList near;
        for (const auto& span : spans_) {
            if (place_of(span).adjusted(-3, -1, 3, 1).contains(help->pos())) {
                near << span.words;
            }
        }
        QToolTip::showText(help->globalPos(), near.isEmpty() ? QString() : plain_tooltip(near.join('\n')),
                           this);
        return true;
    }
    return QWidget::event(event);
}

void CareerTimeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const auto area = plot();
    const double line = fontMetrics().height();
    for (int lane = 0; lane < lanes_.size(); ++lane) {
        auto place = place_of({lane, 0, minutes_});
        painter.fillRect(place, with_alpha(muted_colour(), 25));
        place.setLeft(4);
        painter.drawText(
            place, Qt::AlignVCenter,
            fontMetrics().elidedText(lanes_[lane], Qt::ElideRight, static_cast<int>(area.left()) - 8));
    }
    painter.setPen(muted_colour());
    painter.drawText(QRectF(area.left(), 0, area.width(), area.top()), Qt::AlignRight | Qt::AlignVCenter,
                     translated(phrase("%1 (minute|minutes)"), qRound(minutes_)));
    for (const auto& span : spans_) {
        const auto place = place_of(span);
        painter.fillRect(place, span.lane == 0 ? success_colour() : series_colour(0));
        if (!span.tier.isEmpty()) {
            painter.fillRect(QRectF(place.left(), 2, 1, area.bottom()), muted_colour());
            if (place.left() < area.right() - (8 * line)) {
                painter.drawText(QRectF(place.left() + 3, 0, 4 * line, area.top()), Qt::AlignVCenter,
                                 span.tier);
            }
        }
    }
}

} // namespace creel
