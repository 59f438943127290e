#pragma once

#include "runtime/view/ink.h"
#include "runtime/view/ranked/ranked_play.h"

#include <QColor>

namespace creel {

/// Says whether the dive on screen counts, and what came of it. At the board, it speaks of the last run.
class RankHud : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The player's window owns the HUD.")
    /// Empty with nothing to say.
    Q_PROPERTY(QString headline MEMBER headline_ NOTIFY changed)
    Q_PROPERTY(QString detail MEMBER detail_ NOTIFY changed)
    Q_PROPERTY(QColor colour MEMBER colour_ NOTIFY changed)

public:
    explicit RankHud(const RankedPlay& play);

Q_SIGNALS:
    void changed();

private:
    enum class Tone : QRgb { plain = 0x9fe3f5, good = gold.rgb, bad = 0xffb09f };

    void update();
    void say_of_dive();
    void say_of_delivery();
    void say(Tone tone, const QString& headline, const QString& detail = {});

    const RankedPlay& play_;
    QTimer countdown_;
    QString headline_;
    QString detail_;
    QColor colour_;
};

} // namespace creel
