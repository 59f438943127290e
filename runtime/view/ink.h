#pragma once

#include "content/model/colour.h"

#include <QColor>
#include <QQmlEngine>

namespace creel {

/// What matters most on screen: the main button, a prize, the angler's own doing.
inline constexpr Colour gold{0xffd257};
inline constexpr Colour plain_text{0xf4fafc};

/// Those colours, for QML.
class Ink : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QColor gold MEMBER gold_ CONSTANT)
    Q_PROPERTY(QColor plain MEMBER plain_ CONSTANT)

    QColor gold_{gold.rgb};
    QColor plain_{plain_text.rgb};
};

} // namespace creel
