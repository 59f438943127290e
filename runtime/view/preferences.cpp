#include "runtime/view/preferences.h"

#include <QSettings>

#include <array>

namespace creel {
namespace {

const char* key_of(Preferences::Switch which) {
    constexpr std::array keys{"player/sound", "player/hints", "player/full_screen"};
    return keys.at(static_cast<std::size_t>(which));
}

} // namespace

bool Preferences::is_on(Switch which) const {
    return QSettings().value(key_of(which), which != Switch::full_screen).toBool();
}

void Preferences::toggle(Switch which) {
    QSettings().setValue(key_of(which), !is_on(which));
    Q_EMIT changed();
}

} // namespace creel
