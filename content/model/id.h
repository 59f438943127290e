#pragma once

#include "content/model/findings/message.h"

#include <optional>

namespace creel {

/// Why `id` cannot name a record, if it cannot.
std::optional<Message> id_fault(std::string_view id);

/// `golden_bass` is "Golden Bass".
std::string name_from_id(std::string_view id);

/// A valid id made of a name's ASCII letters and digits, or `fallback` when it has none.
std::string id_from_name(std::string_view name, std::string_view fallback);

} // namespace creel
