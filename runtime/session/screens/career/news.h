#pragma once

#include "runtime/session/screens/context.h"

namespace creel {

/// What the last thing that the angler did has brought, or why it was refused. None if there is nothing to
/// say.
Element news_column(const Context& context);

} // namespace creel
