#pragma once

#include "content/model/kinds/switch.h"
#include "content/model/snapshot.h"

namespace creel {

/// "After 3 beats, Shallows becomes Mud. After 2 beats, that ends."
Message switch_words(const Snapshot& content, const Switch& own);

} // namespace creel
