#pragma once

#include "editor/document/document.h"

#include <QCoreApplication>
#include <QTimer>
#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace creel {

/// Whether a boss is proved, and why or why not. It follows the proofs by itself.
class VerdictBanner : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(VerdictBanner)

public:
    explicit VerdictBanner(Document& document);

    /// Null hides the banner.
    void show_boss(const RecordPtr& boss);
    void add_button(QWidget* button);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void show_proof(const Proof* proof);

    Document& document_;
    RecordKey boss_;
    QBoxLayout* row_;
    QLabel* icon_;
    QLabel* title_;
    QLabel* words_;
    QPushButton* suggest_;
    QColor colour_;
    /// An earlier verdict stays this long, so that a quick proof does not flicker.
    QTimer patience_;
};

} // namespace creel
