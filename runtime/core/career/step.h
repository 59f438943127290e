#pragma once

#include "runtime/core/career/refusal.h"

namespace creel {

/// A new game. The content must have a place.
Career start_career(const Snapshot& content, std::uint32_t seed, CareerLog& log);

/// Applies an input, or changes nothing and says why.
tl::expected<void, Message> step(const Snapshot& content, Career& career, const CareerInput& input,
                                 CareerLog& log);

/// Fits a career to other content than it was played in: renames are followed, a missing place becomes the
/// start, and the catch is priced anew. Nothing that was earned is lost.
void adapt(const Snapshot& content, Career& career, CareerLog& log);
/// Follows renames.
void adapt(const Snapshot& content, Angler& angler);

} // namespace creel
