#pragma once

#include "content/model/snapshot.h"
#include "runtime/core/career/career.h"

#include <tl/expected.hpp>

namespace creel {

/// The career at the start of a tier: the earlier tiers' bosses are caught and no others, and it has what
/// the places up to that tier ask for.
Career at_tier(const Snapshot& content, Career career, int tier);

/// Saves the career as a scenario, in place of any with that name.
tl::expected<Edit, Message> save_scenario(const Snapshot& content, const std::string& name,
                                          const Career& career);
/// On today's content. It follows renames.
tl::expected<Career, Message> read_scenario(const Snapshot& content, const Record& scenario);

} // namespace creel
