#pragma once

#include "runtime/pipeline/report/diff.h"

namespace creel {

std::vector<Diff::OfAsset> asset_changes(const Snapshot& before, const Snapshot& after);
TextTable assets_table(const std::vector<Diff::OfAsset>& changes);
Value assets_json(const std::vector<Diff::OfAsset>& changes);

} // namespace creel
