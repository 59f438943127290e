#pragma once

#include <QObject>

namespace creel {

/// A player's own settings, which outlast any game.
class Preferences : public QObject {
    Q_OBJECT

public:
    enum class Switch : std::uint8_t { sound, hints, full_screen };

    bool is_on(Switch which) const;
    void toggle(Switch which);

Q_SIGNALS:
    void changed();
};

} // namespace creel
