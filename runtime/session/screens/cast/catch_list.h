#pragma once

#include "runtime/session/screens/context.h"

namespace creel {

/// What is on the hook or was landed, with a row for each kind of fish. None if that is nothing.
Element catch_list(const Context& context, bool shows_names);

} // namespace creel
