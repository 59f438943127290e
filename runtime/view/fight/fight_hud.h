#pragma once

#include "runtime/view/fight/diorama.h"

#include <QColor>

namespace creel {

/// The words and meters of a tile fight.
class FightHud : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The player's window owns the HUD.")
    Q_PROPERTY(bool fighting MEMBER fighting_ NOTIFY ticked)
    Q_PROPERTY(QString name MEMBER name_ NOTIFY ticked)
    Q_PROPERTY(QString beat MEMBER beat_ NOTIFY ticked)
    /// What is left of the beat; negative when the fight waits for the angler.
    Q_PROPERTY(double beatShare MEMBER beat_share_ NOTIFY ticked)
    Q_PROPERTY(QString stamina MEMBER stamina_ NOTIFY ticked)
    Q_PROPERTY(double staminaShare MEMBER stamina_share_ NOTIFY ticked)
    Q_PROPERTY(QString snag MEMBER snag_ NOTIFY ticked)
    Q_PROPERTY(double snagShare MEMBER snag_share_ NOTIFY ticked)
    Q_PROPERTY(QString temper MEMBER temper_ NOTIFY ticked)
    /// Where on the stamina meter each phase begins.
    Q_PROPERTY(QVariantList phases MEMBER phases_ NOTIFY phasesChanged)

public:
    FightHud(const Game& game, const Diorama& diorama);

Q_SIGNALS:
    void ticked();
    void phasesChanged();
    /// A few words that float up from a point of the window.
    void popped(const QString& text, const QColor& colour, const QPointF& at, bool grand);

private:
    void update();
    void react(const Event& event);
    QString describe(const Fight& fight, const Mood& mood) const;

    const Game& game_;
    const Diorama& diorama_;
    bool fighting_ = false;
    QString name_;
    QString beat_;
    double beat_share_ = 0;
    QString stamina_;
    double stamina_share_ = 0;
    QString snag_;
    double snag_share_ = 0;
    QString temper_;
    QVariantList phases_;
};

} // namespace creel
