#pragma once

#include "runtime/session/screens/context.h"

namespace creel {

/// What the last thing that the angler did has brought, or why it was refused. None if there is nothing to
/// say.
Element news_column(const Context& context);

/// The same on a ground of its own, to stand on the scene.
Element news_panel(Element news);

} // namespace creel
