#pragma once

#include "content/model/kinds/effects.h"

#include <QStringList>

namespace creel {

/// A few words for each effect that does anything, made from the field table: `Drain 1`, `Yanks: Cancel`.
QStringList effect_words(const Snapshot& content, Effects effects);

} // namespace creel
