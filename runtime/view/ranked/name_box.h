#pragma once

#include "runtime/view/ranked/ranked_play.h"

namespace creel {

/// Asks for the name that the board shows.
class NameBox : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The player's window owns the box.")
    Q_PROPERTY(bool open MEMBER is_open_ NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    /// Why the last name was not taken.
    Q_PROPERTY(QString refusal MEMBER refusal_ NOTIFY changed)
    /// For a mouse or a finger: rows of letters, each a list.
    Q_PROPERTY(QVariantList keys READ keys NOTIFY changed)

public:
    explicit NameBox(RankedPlay& play);

    bool is_open() const { return is_open_; }
    QString name() const;
    static QVariantList keys();

    Q_INVOKABLE void begin();
    Q_INVOKABLE void save(const QString& typed);
    Q_INVOKABLE void close();

Q_SIGNALS:
    void changed();

private:
    RankedPlay& play_;
    bool is_open_ = false;
    bool has_asked_ = false;
    QString refusal_;
};

} // namespace creel
