#pragma once

#include "editor/document/document.h"
#include "editor/widgets/latest_job.h"
#include "runtime/replay/replay.h"

#include <QTreeWidget>

class QLabel;

namespace creel {

/// The saved playtests. They are replayed after each edit, to show which it broke and where.
class PlaytestsPanel : public QTreeWidget {
    Q_OBJECT

public:
    PlaytestsPanel(Document& document, std::function<void(const RecordPtr&)> open);

Q_SIGNALS:
    /// `touched` is what all of them together have played.
    void replayed(int broken, const std::set<creel::RecordKey>& touched);

private:
    struct Verdict {
        RecordPtr playtest;
        Replay replayed;
    };

    void replay_all();
    void show_verdicts(std::vector<Verdict> verdicts);
    void accept(int row);

    Document& document_;
    QLabel* empty_;
    std::vector<Verdict> verdicts_;
    LatestJob job_;
};

} // namespace creel
