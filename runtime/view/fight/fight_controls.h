#pragma once

#include "runtime/view/fight/diorama.h"

namespace creel {

/// The buttons and keys of a tile fight: a digit for each yank, and a letter for each block point.
class FightControls : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The player's window owns the controls.")
    Q_PROPERTY(QVariantList yanks MEMBER yanks_ NOTIFY yanksChanged)
    Q_PROPERTY(QVariantList points MEMBER points_ NOTIFY pointsChanged)
    Q_PROPERTY(QString hint MEMBER hint_ NOTIFY changed)
    Q_PROPERTY(bool offersWait MEMBER offers_wait_ NOTIFY changed)

public:
    FightControls(Game& game, const Diorama& diorama);

    /// Whether the key is one of the fight's.
    bool handle_key(int key);

    Q_INVOKABLE void pressYank(int kind) { yank(static_cast<Yank>(kind), Device::pointer); }
    Q_INVOKABLE void pressPoint(int point) {
        take(Action::block(static_cast<std::size_t>(point)), Device::pointer);
    }
    Q_INVOKABLE void pressWait() { take(Action::wait(), Device::pointer); }

Q_SIGNALS:
    void yanksChanged();
    void pointsChanged();
    void changed();

private:
    /// Null unless a fish is being fought.
    const Fight* fight() const;
    void yank(Yank kind, Device device);
    void take(const Action& action, Device device);
    void update();
    QVariantMap button_for(const Fight& fight, const Bout& bout, Yank kind) const;
    QString advice(const Fight& fight, const Bout& bout) const;

    Game& game_;
    const Diorama& diorama_;
    /// The parts of a combo that is being put together.
    std::optional<std::vector<Yank>> combo_;
    /// Why the last press did nothing, until the next beat.
    QString refusal_;
    QVariantList yanks_;
    QVariantList points_;
    QString hint_;
    bool offers_wait_ = false;
};

} // namespace creel
