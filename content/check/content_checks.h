#pragma once

#include "content/model/findings/finding.h"

#include <set>

// Checks that look at many records at once, one file each. `structure.cpp` lists them.

namespace creel {

void check_gear_cycles(const Snapshot& content, Report& report);
void check_ids(const Snapshot& content, Report& report);
void check_place_overlaps(const Snapshot& content, Report& report);
void check_sizes(const Snapshot& content, Report& report);
void check_sold_baits(const Snapshot& content, Report& report);

/// Those of the project's table, and of every spot's own.
std::set<std::string> size_ids(const Snapshot& content);

} // namespace creel
