#pragma once

#include "runtime/view/game.h"

#include <QColor>
#include <QVariantList>

namespace creel {

class Lakeside;

/// The rolls of a cast, the two sides of a duel, and the moves that the angler may make.
class LakeHud : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The player's window owns the lake's HUD.")
    /// Whether there are rolls or a duel to show.
    Q_PROPERTY(bool active MEMBER active_ NOTIFY changed)
    Q_PROPERTY(QVariantList story MEMBER story_ NOTIFY changed)
    /// The fish and the angler, each with `name`, `health`, `share`, `figures` and `conditions`.
    Q_PROPERTY(QVariantList sides MEMBER sides_ NOTIFY changed)
    Q_PROPERTY(QVariantList moves MEMBER moves_ NOTIFY movesChanged)
    Q_PROPERTY(bool awaitsMove MEMBER awaits_move_ NOTIFY changed)
    /// What the die that is still rolling shows.
    Q_PROPERTY(int face MEMBER face_ NOTIFY faceChanged)

public:
    LakeHud(Game& game, const Lakeside& lakeside);

    /// Whether the key is one of the screen's.
    bool handle_key(int key);
    Q_INVOKABLE void pressMove(int code) { game_.move(Move::from_code(code), Device::pointer); }
    Q_INVOKABLE void hurry() { game_.hurry(); }

Q_SIGNALS:
    void changed();
    void movesChanged();
    void faceChanged();
    void popped(const QString& text, const QColor& colour, const QPointF& at, bool grand);

private:
    void update();
    void follow_frame();
    void react(const Event& event);
    QVariantMap side_of(const Clash& clash, Side side) const;
    QVariantList moves_in(const Clash& clash) const;

    Game& game_;
    const Lakeside& lakeside_;
    bool active_ = false;
    QVariantList story_;
    QVariantList sides_;
    QVariantList moves_;
    bool awaits_move_ = false;
    int face_ = 1;
    /// The length of the log, and whether a move was awaited, at the last update.
    std::pair<std::size_t, bool> shown_;
};

} // namespace creel
