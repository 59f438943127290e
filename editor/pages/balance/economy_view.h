#pragma once

#include "editor/document/document.h"
#include "editor/pages/balance/career_timeline.h"
#include "editor/widgets/figure_list.h"
#include "runtime/analysis/bots/career_bot.h"
#include "runtime/pipeline/balance/economy.h"

namespace creel {

/// What each source pays a minute, and where one career's money and time went.
class EconomyView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(EconomyView)

public:
    explicit EconomyView(Document& document);

    void show_economy(const std::vector<Income>& incomes, const CareerReport& career);

private:
    void show_flows(const CareerReport& career);

    Document& document_;
    FigureList* incomes_;
    FigureList* flows_;
    CareerTimeline* timeline_;
    std::vector<RecordKey> sources_;
};

} // namespace creel
