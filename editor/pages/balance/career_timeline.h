#pragma once

#include "runtime/analysis/bots/career_bot.h"

#include <QCoreApplication>
#include <QWidget>

namespace creel {

/// One career from left to right: a lane for each spot that the bot fished, under a lane of its milestones.
class CareerTimeline : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(CareerTimeline)

public:
    CareerTimeline();

    void show_career(const Snapshot& content, const CareerReport& career);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Span {
        int lane = 0;
        double from = 0;
        double to = 0;
        QString words;
        /// A new tier's number, which is drawn across all lanes.
        QString tier;
    };

    QRectF plot() const;
    QRectF place_of(const Span& span) const;

    QStringList lanes_;
    std::vector<Span> spans_;
    double minutes_ = 1;
};

} // namespace creel
