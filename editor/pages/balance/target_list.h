#pragma once

#include "editor/document/document.h"
#include "editor/widgets/figure_list.h"
#include "runtime/pipeline/balance/figures.h"

namespace creel {

/// Every target of the project and of its spots, with the way to meet one.
class TargetList : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TargetList)

public:
    explicit TargetList(Document& document);

    void show_targets(const std::vector<Figure>& figures, std::span<const Gauge::Reading> readings);

private:
    void meet_current();
    void add_target();

    Document& document_;
    FigureList* list_;
    QAction* meet_;
    std::vector<Figure> figures_;
};

} // namespace creel
