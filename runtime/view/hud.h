#pragma once

#include "runtime/view/camera.h"
#include "runtime/view/game.h"

#include <QColor>

namespace creel {

/// The words and figures that the screens show. QML lays them out, and works nothing out.
class Hud : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The player's window owns the HUD.")
    Q_PROPERTY(QString title MEMBER title_ NOTIFY changed)
    Q_PROPERTY(QString subtitle MEMBER subtitle_ NOTIFY changed)
    Q_PROPERTY(QString notice MEMBER notice_ NOTIFY changed)
    Q_PROPERTY(int spotIndex MEMBER spot_index_ NOTIFY changed)
    Q_PROPERTY(QVariantList spots MEMBER spots_ NOTIFY spotsChanged)
    Q_PROPERTY(QString score MEMBER score_ NOTIFY changed)
    Q_PROPERTY(QString scoreSum MEMBER score_sum_ NOTIFY changed)
    Q_PROPERTY(QString verdict MEMBER verdict_ NOTIFY changed)
    Q_PROPERTY(QString reason MEMBER reason_ NOTIFY changed)
    Q_PROPERTY(QVariantList stats MEMBER stats_ NOTIFY changed)
    Q_PROPERTY(QVariantList ledger MEMBER ledger_ NOTIFY ledgerChanged)
    Q_PROPERTY(QString depth MEMBER depth_ NOTIFY ticked)
    Q_PROPERTY(QString bonus MEMBER bonus_ NOTIFY ticked)
    Q_PROPERTY(QString layer MEMBER layer_ NOTIFY ticked)
    Q_PROPERTY(QString timer MEMBER timer_ NOTIFY ticked)
    Q_PROPERTY(QString tally MEMBER tally_ NOTIFY ticked)
    Q_PROPERTY(QString hint MEMBER hint_ NOTIFY ticked)
    Q_PROPERTY(double depthShare MEMBER depth_share_ NOTIFY ticked)
    Q_PROPERTY(double timeShare MEMBER time_share_ NOTIFY ticked)
    Q_PROPERTY(bool stunned MEMBER stunned_ NOTIFY ticked)

public:
    Hud(const Game& game, const Camera& camera);

Q_SIGNALS:
    void changed();
    void spotsChanged();
    void ledgerChanged();
    void ticked();
    /// A few words that float up from a point of the window.
    void popped(const QString& text, const QColor& colour, const QPointF& at, bool grand);

private:
    void update_captions();
    void update_spots();
    void update_result();
    void update_ledger();
    void update_gauges();
    void react(const Event& event);
    QString band_caption(const Fish& fish) const;

    const Game& game_;
    const Camera& camera_;
    QString title_;
    QString subtitle_;
    QString notice_;
    int spot_index_ = 0;
    QVariantList spots_;
    QString score_;
    QString score_sum_;
    QString verdict_;
    QString reason_;
    QVariantList stats_;
    QVariantList ledger_;
    QString depth_;
    QString bonus_;
    QString layer_;
    QString timer_;
    QString tally_;
    QString hint_;
    double depth_share_ = 0;
    double time_share_ = 0;
    bool stunned_ = false;
};

} // namespace creel
