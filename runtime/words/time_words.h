#pragma once

#include "content/model/kinds/fish.h"
#include "content/model/kinds/when.h"
#include "runtime/words/translation.h"

namespace creel {

/// The names of the season and the weather, of those that it has.
Texts season_and_weather(const Snapshot& content, const When& when);
/// The same after the hour: `05:00, Spring, Rain`. Empty for any time.
std::string when_words(const Snapshot& content, const When& when);
/// When a fish bites, and when it bites best. Empty if it always does.
Texts bite_time_words(const Translation& tr, const Snapshot& content, const Fish& fish);

} // namespace creel
