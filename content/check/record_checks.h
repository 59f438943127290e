#pragma once

#include "content/model/findings/finding.h"

namespace creel {

// One file each. `structure.cpp` lists them.
void check_boss_bait(const Snapshot& content, const RecordPtr& record, Report& report);
void check_draft_references(const Snapshot& content, const RecordPtr& record, Report& report);
void check_listed_twice(const Snapshot& content, const RecordPtr& record, Report& report);
void check_map(const Snapshot& content, const RecordPtr& record, Report& report);
void check_tables(const Snapshot& content, const RecordPtr& record, Report& report);
void check_target_bounds(const Snapshot& content, const RecordPtr& record, Report& report);
void check_references(const Snapshot& content, const RecordPtr& record, Report& report);
void check_switches(const Snapshot& content, const RecordPtr& record, Report& report);
void check_slots(const Snapshot& content, const RecordPtr& record, Report& report);

} // namespace creel
