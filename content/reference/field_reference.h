#pragma once

#include "content/model/schema/schema.h"

#include <string>

namespace creel {

/// The text of `docs/reference.md`: every field of every kind, in Markdown.
std::string field_reference();

/// The anchor of the heading under which that page lists a field.
std::string reference_anchor(const Field& field);

} // namespace creel
