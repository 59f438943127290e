#pragma once

#include "content/model/findings/message.h"

#include <tl/expected.hpp>

namespace creel {

/// `plain_name`, with what needs Unicode's tables: the name is composed, and marks alone are no name.
tl::expected<std::string, Message> guest_name(const std::string& typed);

} // namespace creel
