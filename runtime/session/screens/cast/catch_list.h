#pragma once

#include "runtime/session/screens/context.h"

namespace creel {

/// A row for each kind of fish on the hook, or landed. None without any.
Element catch_list(const Context& context, bool shows_names);

/// `New` for a fish that a career's journal lacked, or `Record` for its heaviest yet. Otherwise none.
Element catch_badge(const Context& context, const Catch& caught, float font_size);

} // namespace creel
