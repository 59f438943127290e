#pragma once

#include "content/model/kinds/effects.h"

#include <QStringList>

namespace creel {

/// `2 + 0.1/level + 0.5/luck`, for a scaled effect's parts as they are written.
QString scaled_words(const Value::Object& parts);

/// A few words for each effect that does anything, made from the field table: `Drain 1`, `Yanks: Cancel`.
QStringList effect_words(const Snapshot& content, Effects effects);

} // namespace creel
