#pragma once

#include "editor/document/document.h"
#include "editor/widgets/latest_job.h"

#include <QCoreApplication>
#include <QTreeWidget>

namespace creel {

/// What an export would change in an earlier pack: its targets, proofs, odds and records.
class ChangesView : public QTreeWidget {
    Q_DECLARE_TR_FUNCTIONS(ChangesView)

public:
    explicit ChangesView(Document& document);

    void compare_with(const QString& pack);

private:
    void say(const QString& words);

    Document& document_;
    LatestJob job_;
};

} // namespace creel
