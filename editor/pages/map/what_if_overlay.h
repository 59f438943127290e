#pragma once

#include "editor/document/document.h"
#include "editor/widgets/latest_job.h"
#include "runtime/analysis/design/what_if.h"

#include <QCheckBox>

namespace creel {

class MapCanvas;

/// Shades each cell by what painting the picked tile there would do to a boss.
class WhatIfOverlay : public QCheckBox {
    Q_OBJECT

public:
    WhatIfOverlay(Document& document, MapCanvas& canvas);

    /// It may be null.
    void show_boss(const RecordPtr& boss);
    /// What the signs mean. Empty while nothing is shaded.
    QString legend() const;
    /// Empty for a cell that is not known.
    QString words_at(Cell cell) const;
    bool is_running() const { return job_.is_running(); }

Q_SIGNALS:
    void found();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    struct Question {
        Snapshot content;
        RecordPtr boss;
        std::string tile;
    };

    void ask();
    void forget();
    void take(const WhatIf& answer);

    Document& document_;
    MapCanvas& canvas_;
    RecordPtr boss_;
    std::shared_ptr<const Question> question_;
    std::map<Cell, WhatIf> answers_;
    LatestJob job_;
};

} // namespace creel
