#pragma once

#include "editor/document/live_proofs.h"

#include <QCoreApplication>
#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QToolButton;

namespace creel {

/// For the status bar: proofs that take a while, with a way to stop them and to take them up again.
class ProofProgress : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ProofProgress)

public:
    explicit ProofProgress(LiveProofs& proofs);

private:
    void refresh();

    LiveProofs& proofs_;
    QLabel* label_;
    QProgressBar* bar_;
    QToolButton* stop_;
    QToolButton* resume_;
    QTimer timer_;
};

} // namespace creel
