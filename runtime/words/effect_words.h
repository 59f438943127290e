#pragma once

#include "content/model/kinds/effects.h"
#include "runtime/words/translation.h"

namespace creel {

/// `2 + 0.1/level + 0.5/luck`, for a scaled effect's parts as they are written.
std::string scaled_words(const Translation& tr, const Value::Object& parts);

/// A few words for each effect that does anything, made from the field table: `Drain 1`, `Yanks: Cancel`.
Texts effect_words(const Translation& tr, const Snapshot& content, Effects effects);

} // namespace creel
